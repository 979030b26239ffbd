import{q as e}from"./chunk-TISDEXH5.js";var r=e(void 0);export{r as a};

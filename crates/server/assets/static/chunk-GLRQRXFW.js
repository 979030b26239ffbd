import{q as e}from"./chunk-DJFBNNEK.js";var r=e(void 0);export{r as a};

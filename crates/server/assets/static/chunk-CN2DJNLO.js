import{q as e}from"./chunk-T2ECBUZE.js";var r=e(void 0);export{r as a};

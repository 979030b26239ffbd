import{q as e}from"./chunk-LARJZ3GG.js";var r=e(void 0);export{r as a};

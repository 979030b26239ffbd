import{q as e}from"./chunk-LLUCOWGX.js";var r=e(void 0);export{r as a};

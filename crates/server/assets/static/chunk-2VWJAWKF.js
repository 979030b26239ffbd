import{q as e}from"./chunk-LASP2J5H.js";var r=e(void 0);export{r as a};

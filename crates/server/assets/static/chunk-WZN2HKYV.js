import{q as e}from"./chunk-MW4IVWRF.js";var r=e(void 0);export{r as a};

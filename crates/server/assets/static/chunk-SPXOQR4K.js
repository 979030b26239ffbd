import{w as r}from"./chunk-FXNCGSW3.js";var e=r("analysis-network","");export{e as a};

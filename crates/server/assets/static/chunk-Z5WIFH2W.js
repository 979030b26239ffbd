import{w as r}from"./chunk-MRM45LKC.js";var e=r("analysis-network","");export{e as a};

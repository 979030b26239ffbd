import{w as r}from"./chunk-H6GLMZGS.js";var e=r("analysis-network","");export{e as a};

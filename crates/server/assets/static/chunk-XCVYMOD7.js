import{w as r}from"./chunk-273OYKLC.js";var e=r("analysis-network","");export{e as a};

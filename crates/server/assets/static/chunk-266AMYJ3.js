import{w as r}from"./chunk-7TE2JDQW.js";var e=r("analysis-network","");export{e as a};

import{w as r}from"./chunk-46KD5D2F.js";var e=r("analysis-network","");export{e as a};

import{w as r}from"./chunk-J6FFNBZT.js";var e=r("analysis-network","");export{e as a};

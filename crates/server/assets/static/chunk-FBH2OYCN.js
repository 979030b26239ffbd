import{w as r}from"./chunk-2KNQVDYU.js";var e=r("analysis-network","");export{e as a};

import{w as r}from"./chunk-3ADO57T3.js";var e=r("analysis-network","");export{e as a};

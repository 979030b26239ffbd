import{w as r}from"./chunk-UIOQRCW4.js";var e=r("analysis-network","");export{e as a};

import{w as r}from"./chunk-5BXC6RNO.js";var e=r("analysis-network","");export{e as a};

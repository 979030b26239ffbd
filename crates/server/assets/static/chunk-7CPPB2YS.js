import{w as r}from"./chunk-DL3MP3AV.js";var e=r("analysis-network","");export{e as a};

import{P as o}from"./chunk-DL3MP3AV.js";function r({color:i}){return o("span",{class:"stone-icon","data-color":i,"aria-hidden":"true"})}export{r as a};

import{P as o}from"./chunk-46KD5D2F.js";function r({color:i}){return o("span",{class:"stone-icon","data-color":i,"aria-hidden":"true"})}export{r as a};

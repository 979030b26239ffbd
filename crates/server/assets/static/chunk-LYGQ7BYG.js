import{z as o}from"./chunk-LASP2J5H.js";function r({color:i}){return o("span",{class:"stone-icon","data-color":i,"aria-hidden":"true"})}export{r as a};

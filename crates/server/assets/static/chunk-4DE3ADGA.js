import{Q as o}from"./chunk-FXNCGSW3.js";function r({color:i}){return o("span",{class:"stone-icon","data-color":i,"aria-hidden":"true"})}export{r as a};

import{u as o}from"./chunk-7KFYS7N2.js";function t({color:r}){return o("span",{class:"stone-icon","data-color":r,"aria-hidden":"true"})}export{t as a};

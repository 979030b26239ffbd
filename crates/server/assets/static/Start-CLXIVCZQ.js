import{a,b}from"./chunk-GCT5DPNX.js";import"./chunk-TAE3SNK7.js";import"./chunk-EWHNKKGS.js";import"./chunk-YXHGXLWE.js";export{a as Onward,b as default};

import{a,b}from"./chunk-JQI3YXMT.js";import"./chunk-DMCZGRZK.js";import"./chunk-3TM26JPP.js";import"./chunk-H6GLMZGS.js";export{a as Onward,b as default};

import{a,b}from"./chunk-2VC6UXGC.js";import"./chunk-DMCZGRZK.js";import"./chunk-AQVQNSHY.js";import"./chunk-J6FFNBZT.js";export{a as Onward,b as default};

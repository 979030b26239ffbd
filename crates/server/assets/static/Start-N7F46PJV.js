import{a,b}from"./chunk-ZDMD32CQ.js";import"./chunk-DMCZGRZK.js";import"./chunk-KLY4CXCS.js";import"./chunk-273OYKLC.js";export{a as Onward,b as default};

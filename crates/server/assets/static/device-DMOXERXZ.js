import{a,b}from"./chunk-7C4AZXVF.js";import"./chunk-PCAIKEFB.js";import"./chunk-273OYKLC.js";export{a as SYNC,b as askDevice};

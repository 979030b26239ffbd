import{a,b}from"./chunk-BOGINIJG.js";import"./chunk-PCAIKEFB.js";import"./chunk-MRM45LKC.js";export{a as SYNC,b as askDevice};

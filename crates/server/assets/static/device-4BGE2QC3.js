import{a,b}from"./chunk-LQGJOPPF.js";import"./chunk-PCAIKEFB.js";import"./chunk-J6FFNBZT.js";export{a as SYNC,b as askDevice};

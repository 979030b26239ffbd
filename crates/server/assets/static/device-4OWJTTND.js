import{a,b}from"./chunk-BP22VMJG.js";import"./chunk-PCAIKEFB.js";import"./chunk-YXHGXLWE.js";export{a as SYNC,b as askDevice};

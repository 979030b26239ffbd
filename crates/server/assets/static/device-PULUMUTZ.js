import{a,b}from"./chunk-PUHTHFFR.js";import"./chunk-PCAIKEFB.js";import"./chunk-UIOQRCW4.js";export{a as SYNC,b as askDevice};

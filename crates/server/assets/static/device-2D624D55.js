import{a,b}from"./chunk-SRWXUEIR.js";import"./chunk-PCAIKEFB.js";import"./chunk-3ADO57T3.js";export{a as SYNC,b as askDevice};

import{a,b}from"./chunk-U77P72BA.js";import"./chunk-L544RB6B.js";export{a as SYNC,b as askDevice};

import{a,b}from"./chunk-SDD6LBQJ.js";import"./chunk-PCAIKEFB.js";import"./chunk-7TE2JDQW.js";export{a as SYNC,b as askDevice};

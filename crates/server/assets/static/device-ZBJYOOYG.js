import{a,b}from"./chunk-5YGKBA4G.js";import"./chunk-WBE3BJWD.js";import"./chunk-PCAIKEFB.js";import"./chunk-2KNQVDYU.js";export{a as SYNC,b as askDevice};

import{a,b}from"./chunk-2VSIHA5M.js";import"./chunk-WBE3BJWD.js";import"./chunk-PCAIKEFB.js";import"./chunk-46KD5D2F.js";export{a as SYNC,b as askDevice};

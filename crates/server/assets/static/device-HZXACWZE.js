import{a,b}from"./chunk-R5LHY4LR.js";import"./chunk-WBE3BJWD.js";import"./chunk-PCAIKEFB.js";import"./chunk-DL3MP3AV.js";export{a as SYNC,b as askDevice};

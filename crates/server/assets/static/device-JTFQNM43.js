import{a,b}from"./chunk-FTBOTFLI.js";import"./chunk-WBE3BJWD.js";import"./chunk-PCAIKEFB.js";import"./chunk-H6GLMZGS.js";export{a as SYNC,b as askDevice};

import{a,b}from"./chunk-RNWA5GEX.js";import"./chunk-PCAIKEFB.js";import"./chunk-5BXC6RNO.js";export{a as SYNC,b as askDevice};

import{a,b}from"./chunk-IXMZVM4I.js";import"./chunk-PCAIKEFB.js";import"./chunk-FXNCGSW3.js";export{a as SYNC,b as askDevice};

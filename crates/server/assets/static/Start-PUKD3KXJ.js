import{a,b}from"./chunk-RGO2XTJP.js";import"./chunk-TAE3SNK7.js";import"./chunk-DIMC7UNB.js";import"./chunk-L544RB6B.js";export{a as Onward,b as default};

import{a,b,c,d,e,f,g}from"./chunk-WX7C4DGQ.js";import"./chunk-273OYKLC.js";export{a as MAX_MIB,c as asFile,f as isTyping,e as openChosen,d as openText,b as playerFile,g as useDropAndPaste};

import{a,b,c,d,e,f}from"./chunk-FMVHYJLO.js";import"./chunk-MRM45LKC.js";export{b as asFile,e as isTyping,d as openChosen,c as openText,a as playerFile,f as useDropAndPaste};

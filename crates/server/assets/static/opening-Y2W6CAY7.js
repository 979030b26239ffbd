import{a,b,c,d,e,f,g}from"./chunk-2MTQNG5M.js";import"./chunk-UIOQRCW4.js";export{a as MAX_MIB,c as asFile,f as isTyping,e as openChosen,d as openText,b as playerFile,g as useDropAndPaste};

import{a,b,c,d,e,f}from"./chunk-HDQL4H7L.js";import"./chunk-L544RB6B.js";export{b as asFile,e as isTyping,d as openChosen,c as openText,a as playerFile,f as useDropAndPaste};

import{a,b,c,d,e,f,g}from"./chunk-INOYEA3P.js";import"./chunk-5BXC6RNO.js";export{a as MAX_MIB,c as asFile,f as isTyping,e as openChosen,d as openText,b as playerFile,g as useDropAndPaste};

import{a,b,c,d,e,f,g}from"./chunk-7GYVF56M.js";import"./chunk-J6FFNBZT.js";export{a as MAX_MIB,c as asFile,f as isTyping,e as openChosen,d as openText,b as playerFile,g as useDropAndPaste};

import{a,b,c,d,e,f,g}from"./chunk-I2NWUX6S.js";import"./chunk-7TE2JDQW.js";export{a as MAX_MIB,c as asFile,f as isTyping,e as openChosen,d as openText,b as playerFile,g as useDropAndPaste};

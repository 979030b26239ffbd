import{a,b}from"./chunk-6VQNAE4C.js";import"./chunk-DMCZGRZK.js";import"./chunk-GHDJTFQM.js";import"./chunk-7TE2JDQW.js";export{a as Onward,b as default};

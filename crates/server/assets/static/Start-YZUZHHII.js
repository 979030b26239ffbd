import{a,b}from"./chunk-CLGKB3AW.js";import"./chunk-DMCZGRZK.js";import"./chunk-JI5WZLTW.js";import"./chunk-FXNCGSW3.js";export{a as Onward,b as default};

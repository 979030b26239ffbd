import{a,b}from"./chunk-PQF2LZQM.js";import"./chunk-DMCZGRZK.js";import"./chunk-B3TCYB7D.js";import"./chunk-46KD5D2F.js";export{a as Onward,b as default};

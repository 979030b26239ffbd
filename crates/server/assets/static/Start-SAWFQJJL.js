import{a,b}from"./chunk-AHVUMP5X.js";import"./chunk-DMCZGRZK.js";import"./chunk-DDH5ODCM.js";import"./chunk-3ADO57T3.js";export{a as Onward,b as default};

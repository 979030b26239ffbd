import{w as o}from"./chunk-3ADO57T3.js";var s=o("guess",null);export{s as a};

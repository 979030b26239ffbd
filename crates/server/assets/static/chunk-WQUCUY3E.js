import{w as o}from"./chunk-3ADO57T3.js";var a=o("coach-warns",!1);export{a};

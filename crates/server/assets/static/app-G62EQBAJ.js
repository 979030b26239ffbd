import"./chunk-3ADO57T3.js";

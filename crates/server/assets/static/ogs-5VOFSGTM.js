import{a,b,c}from"./chunk-N4ELWYY5.js";import"./chunk-3ADO57T3.js";export{a as game,b as gameAt,c as latestOf};

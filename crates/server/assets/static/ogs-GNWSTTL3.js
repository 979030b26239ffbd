import{a,b,c}from"./chunk-FTVWQ3KN.js";import"./chunk-46KD5D2F.js";export{a as game,b as gameAt,c as latestOf};

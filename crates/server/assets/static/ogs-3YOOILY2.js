import{a,b,c}from"./chunk-CKUCN6FV.js";import"./chunk-DL3MP3AV.js";export{a as game,b as gameAt,c as latestOf};

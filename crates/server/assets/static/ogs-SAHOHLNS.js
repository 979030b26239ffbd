import{a,b,c}from"./chunk-MBKC2NOW.js";import"./chunk-2KNQVDYU.js";export{a as game,b as gameAt,c as latestOf};

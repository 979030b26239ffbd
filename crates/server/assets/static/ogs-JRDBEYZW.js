import{a,b,c}from"./chunk-3H35F2LV.js";import"./chunk-H6GLMZGS.js";export{a as game,b as gameAt,c as latestOf};

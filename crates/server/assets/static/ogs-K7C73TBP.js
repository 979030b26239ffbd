import{a,b,c}from"./chunk-W76VS6MU.js";import"./chunk-FXNCGSW3.js";export{a as game,b as gameAt,c as latestOf};

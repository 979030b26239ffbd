import"./chunk-H6GLMZGS.js";

import{w as o}from"./chunk-H6GLMZGS.js";var s=o("guess",null);export{s as a};

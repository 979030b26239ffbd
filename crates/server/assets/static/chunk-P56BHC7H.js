import{w as o}from"./chunk-H6GLMZGS.js";var a=o("coach-warns",!1);export{a};

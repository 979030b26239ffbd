import{w as o}from"./chunk-FXNCGSW3.js";var s=o("guess",null);export{s as a};

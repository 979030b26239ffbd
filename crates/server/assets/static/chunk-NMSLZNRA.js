import{w as o}from"./chunk-46KD5D2F.js";var s=o("guess",null);export{s as a};

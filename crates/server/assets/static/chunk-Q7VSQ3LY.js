import{w as o}from"./chunk-DL3MP3AV.js";var s=o("guess",null);export{s as a};

import{w as o}from"./chunk-2KNQVDYU.js";var s=o("guess",null);export{s as a};

import{a,b}from"./chunk-RMPE5M7J.js";import"./chunk-TAE3SNK7.js";import"./chunk-EZRUQG5V.js";import"./chunk-MRM45LKC.js";export{a as Onward,b as default};

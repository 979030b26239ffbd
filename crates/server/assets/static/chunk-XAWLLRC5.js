import{w as o}from"./chunk-MRM45LKC.js";var a=o("coach-warns",!1);export{a};

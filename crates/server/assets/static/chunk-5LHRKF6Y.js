import{w as o}from"./chunk-273OYKLC.js";var a=o("coach-warns",!1);export{a};

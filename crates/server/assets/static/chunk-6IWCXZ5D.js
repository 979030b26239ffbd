import{w as o}from"./chunk-7TE2JDQW.js";var a=o("coach-warns",!1);export{a};

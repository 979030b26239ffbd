import{w as o}from"./chunk-FXNCGSW3.js";var a=o("coach-warns",!1);export{a};

import{w as o}from"./chunk-UIOQRCW4.js";var a=o("coach-warns",!1);export{a};

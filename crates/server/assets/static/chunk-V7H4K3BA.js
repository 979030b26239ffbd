import{w as o}from"./chunk-J6FFNBZT.js";var a=o("coach-warns",!1);export{a};

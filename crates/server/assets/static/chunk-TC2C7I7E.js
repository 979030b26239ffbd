import{w as o}from"./chunk-DL3MP3AV.js";var a=o("coach-warns",!1);export{a};

import{w as o}from"./chunk-46KD5D2F.js";var a=o("coach-warns",!1);export{a};

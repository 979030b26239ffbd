import{w as o}from"./chunk-2KNQVDYU.js";var a=o("coach-warns",!1);export{a};

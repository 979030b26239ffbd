import{w as o}from"./chunk-5BXC6RNO.js";var a=o("coach-warns",!1);export{a};

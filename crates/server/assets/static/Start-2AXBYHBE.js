import{a,b}from"./chunk-5VFQNMAM.js";import"./chunk-TAE3SNK7.js";import"./chunk-W5VEAKYR.js";import"./chunk-UIOQRCW4.js";export{a as Onward,b as default};

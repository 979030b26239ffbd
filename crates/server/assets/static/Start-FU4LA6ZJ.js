import{a,b}from"./chunk-TO6OQJX6.js";import"./chunk-TAE3SNK7.js";import"./chunk-MBUCOIRS.js";import"./chunk-5BXC6RNO.js";export{a as Onward,b as default};

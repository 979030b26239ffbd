import{a,b}from"./chunk-IJDTUSPU.js";import"./chunk-DMCZGRZK.js";import"./chunk-GR2W5WR7.js";import"./chunk-DL3MP3AV.js";export{a as Onward,b as default};

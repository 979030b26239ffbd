import{a,b}from"./chunk-2WQSAOZG.js";import"./chunk-DMCZGRZK.js";import"./chunk-RCYBBXFO.js";import"./chunk-2KNQVDYU.js";export{a as Onward,b as default};

import"./chunk-273OYKLC.js";

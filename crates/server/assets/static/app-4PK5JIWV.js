import"./chunk-7TE2JDQW.js";

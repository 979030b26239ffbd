import"./chunk-MRM45LKC.js";

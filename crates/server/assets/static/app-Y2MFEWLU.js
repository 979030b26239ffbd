import"./chunk-L544RB6B.js";

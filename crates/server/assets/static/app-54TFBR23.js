import"./chunk-YXHGXLWE.js";

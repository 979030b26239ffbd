import"./chunk-FXNCGSW3.js";

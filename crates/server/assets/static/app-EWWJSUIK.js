import"./chunk-UIOQRCW4.js";

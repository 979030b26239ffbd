import"./chunk-J6FFNBZT.js";

import"./chunk-46KD5D2F.js";

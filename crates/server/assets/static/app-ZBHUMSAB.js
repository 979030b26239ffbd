import"./chunk-DL3MP3AV.js";

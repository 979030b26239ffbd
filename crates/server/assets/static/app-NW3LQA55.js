import"./chunk-5BXC6RNO.js";

import"./chunk-2KNQVDYU.js";

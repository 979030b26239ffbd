import{B as e}from"./chunk-FXNCGSW3.js";function o(r){let t=Math.round(Math.abs(r));return e("review-lead",{color:t===0?"none":r>0?"black":"white",count:t})}export{o as a};

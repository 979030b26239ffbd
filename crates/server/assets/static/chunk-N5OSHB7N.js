import{A as e}from"./chunk-DL3MP3AV.js";function o(r){let t=Math.round(Math.abs(r));return e("review-lead",{color:t===0?"none":r>0?"black":"white",count:t})}export{o as a};

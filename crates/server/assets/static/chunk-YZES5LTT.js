import{P as e}from"./chunk-DL3MP3AV.js";function o({done:n,of:r}){return e("span",{class:"tutor-meter","aria-hidden":"true",children:e("span",{style:{width:`${100*n/r}%`}})})}export{o as a};

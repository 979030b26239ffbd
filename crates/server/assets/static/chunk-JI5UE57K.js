import{A as o,P as t}from"./chunk-DL3MP3AV.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

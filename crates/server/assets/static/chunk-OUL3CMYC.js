import{A as o,P as t}from"./chunk-46KD5D2F.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

import{B as o,Q as t}from"./chunk-J6FFNBZT.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

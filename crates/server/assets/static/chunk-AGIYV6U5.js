import{B as o,Q as t}from"./chunk-273OYKLC.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

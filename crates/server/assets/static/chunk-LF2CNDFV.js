import{A as o,P as t}from"./chunk-L544RB6B.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

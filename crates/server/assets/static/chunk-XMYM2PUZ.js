import{A as o,P as t}from"./chunk-UIOQRCW4.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

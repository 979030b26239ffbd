import{B as o,Q as t}from"./chunk-FXNCGSW3.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

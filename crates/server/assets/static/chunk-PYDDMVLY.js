import{A as o,P as t}from"./chunk-H6GLMZGS.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

import{A as o,P as t}from"./chunk-2KNQVDYU.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

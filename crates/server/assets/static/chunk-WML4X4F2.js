import{A as o,P as t}from"./chunk-5BXC6RNO.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

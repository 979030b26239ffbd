import{y as o,z as t}from"./chunk-LASP2J5H.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

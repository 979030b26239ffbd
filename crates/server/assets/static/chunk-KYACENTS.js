import{t as o,u as t}from"./chunk-ENKOLEGM.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

import{y as o,z as t}from"./chunk-MW4IVWRF.js";function r(){return t("p",{class:"loading",role:"status",children:o("loading")})}export{r as a};

import{B as t,Q as o,T as i}from"./chunk-FXNCGSW3.js";function r({gameId:n}){return o(i,{kind:"quiet",size:"small",icon:"book",href:`/study/game/${n}`,children:t("study-link")})}export{r as default};

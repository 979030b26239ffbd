import{A as t,P as o,S as i}from"./chunk-DL3MP3AV.js";function r({gameId:n}){return o(i,{kind:"quiet",size:"small",icon:"book",href:`/study/game/${n}`,children:t("study-link")})}export{r as default};

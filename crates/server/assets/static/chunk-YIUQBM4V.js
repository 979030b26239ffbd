import{w as o}from"./chunk-YXHGXLWE.js";var s=o("coach-warns",!1),t=o("analysis-network","");export{s as a,t as b};

import{w as o}from"./chunk-L544RB6B.js";var s=o("coach-warns",!1),t=o("analysis-network","");export{s as a,t as b};

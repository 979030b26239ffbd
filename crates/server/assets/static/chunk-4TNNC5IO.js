import{t as o}from"./chunk-LASP2J5H.js";var s=o("coach-warns",!1),t=o("analysis-network","");export{s as a,t as b};

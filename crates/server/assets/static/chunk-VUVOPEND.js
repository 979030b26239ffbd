import{t as o}from"./chunk-MW4IVWRF.js";var s=o("coach-warns",!1),t=o("analysis-network","");export{s as a,t as b};

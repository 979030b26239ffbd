import{o}from"./chunk-7KFYS7N2.js";var s=o("coach-warns",!1),t=o("analysis-network","");export{s as a,t as b};

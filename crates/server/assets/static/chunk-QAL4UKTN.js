function r(n){let e=n.normalize("NFKC").trim().replace(",",".").replace(/^[−–—]/,"-");return/^[+-]?(\d+\.?\d*|\.\d+)$/.test(e)?Number(e):void 0}export{r as a};

import{d as n,f as u}from"./chunk-DL3MP3AV.js";function f(e,t){let r=u(t);r.current=t,n(()=>{let c=setInterval(()=>r.current(),e);return()=>clearInterval(c)},[e])}export{f as a};

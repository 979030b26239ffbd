import{f as i}from"./chunk-5EOP6IWS.js";import{q as e}from"./chunk-LASP2J5H.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

import{e as i}from"./chunk-BPXESUGG.js";import{q as e}from"./chunk-DJFBNNEK.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

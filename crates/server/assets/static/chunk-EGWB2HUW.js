import{e as i}from"./chunk-BEYOL5XA.js";import{q as e}from"./chunk-T2ECBUZE.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

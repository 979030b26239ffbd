import{d as i}from"./chunk-OVD2QCIX.js";import{q as e}from"./chunk-LLUCOWGX.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

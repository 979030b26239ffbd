import{c as i}from"./chunk-AUNUPGDQ.js";import{l as e}from"./chunk-ENKOLEGM.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

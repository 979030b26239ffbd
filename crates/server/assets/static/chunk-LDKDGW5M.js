import{d as i}from"./chunk-KZFFMG46.js";import{q as e}from"./chunk-WLEGWDRG.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

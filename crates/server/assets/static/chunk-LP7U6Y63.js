import{e as i}from"./chunk-V6S5FT63.js";import{q as e}from"./chunk-LARJZ3GG.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

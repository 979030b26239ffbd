import{f as i}from"./chunk-TO3G6KQN.js";import{q as e}from"./chunk-MW4IVWRF.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

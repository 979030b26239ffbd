import{e as i}from"./chunk-I6F4XGU4.js";import{q as e}from"./chunk-TISDEXH5.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

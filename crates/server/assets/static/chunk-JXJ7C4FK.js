import{c as i}from"./chunk-XPMQE5VR.js";import{l as e}from"./chunk-7KFYS7N2.js";var t=e(void 0);async function n(){t.value=await i("/api/site").catch(()=>t.peek())}export{t as a,n as b};

var e="storage"in navigator?navigator.storage:void 0;async function s(){return await e?.persisted()??!1}async function a(){return await e?.persist().catch(()=>!1)??!1}export{s as a,a as b};

import{a as c}from"./chunk-5A3XIZQZ.js";import{a as m}from"./chunk-VEYYFHIF.js";import{A as n,P as e,V as l,a as o}from"./chunk-DL3MP3AV.js";function p(t){return t.trim().split(t.trim().includes(`
`)?`
`:/[,;]/).map(r=>r.replace(/^\s*(\d+[.)\t]|[•–-] )/,"").trim()).filter(Boolean)}function v({value:t,onChange:s}){let r=async a=>{let{names:i}=await l("/api/classes/names",{body:a,repeatable:!0});s([...p(t).filter(d=>!i.includes(d)),...i].join(`
`))};return e(o,{children:[e(m,{label:n("class-names"),hint:n("class-names-hint",{count:p(t).length}),children:a=>e("textarea",{...a,rows:6,value:t,onInput:i=>s(i.currentTarget.value)})}),e("div",{class:"row",children:e(c,{label:n("class-open-csv"),onFile:r})})]})}export{p as a,v as b};

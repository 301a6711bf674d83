import{createRequire as createRequire_}from"node:module";const require=createRequire_(import.meta.url);
function i(e){return e.severity==="error"&&e.confidence==="certain"}export{i as a};

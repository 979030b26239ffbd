var e=["basic","chinese","japanese","korean","aga","new-zealand","tromp-taylor"];export{e as a};

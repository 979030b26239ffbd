tournaments-title = Турніри

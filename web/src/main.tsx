import "./ui/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";
import { loadSite } from "./shell/site";
import { followTheme } from "./shell/theme";
import { loadLanguage } from "./text/language";

followTheme();
followLinks();
void Promise.all([loadLanguage(), loadSite()]).then(() =>
  render(<App />, document.getElementById("app") ?? document.body),
);

import "./ui/base.css";
import { render } from "preact";
import { Router } from "wouter-preact";
import { engineUrl } from "./api/host";
import { App } from "./shell/App";
import { followPlayer } from "./shell/player";
import { routing } from "./shell/router";
import { loadSite } from "./shell/site";
import { followTheme } from "./shell/theme";
import { loadLanguage } from "./text/language";

followTheme();
void Promise.all([loadLanguage(), loadSite(), followPlayer()]).then(() => {
  render(
    <Router {...routing}>
      <App />
    </Router>,
    document.getElementById("app") ?? document.body,
  );
  if (engineUrl) void import("./offline/start");
});

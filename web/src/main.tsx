import "./ui/base.css";
import { render } from "preact";
import { Router } from "wouter-preact";
import { engineUrl } from "./api/host";
import { hasCopy, keepsCopy, onDevice } from "./api/transport";
import { App } from "./shell/App";
import { followPlayer } from "./shell/player";
import { routing } from "./shell/router";
import { loadSite } from "./shell/site";
import { followTheme } from "./shell/theme";
import { loadLanguage } from "./text/language";

followTheme();
if (keepsCopy) void import("./shell/returning").then(({ followReturns }) => followReturns());
const known = [loadSite(), followPlayer()];
// The first screen waits neither for the engine nor for a server that the device can stand in for.
const awaited = onDevice.peek() || (keepsCopy && hasCopy.peek()) ? [] : known;
void Promise.all([loadLanguage(), ...awaited]).then(() => {
  render(
    <Router {...routing}>
      <App />
    </Router>,
    document.getElementById("app") ?? document.body,
  );
  if (engineUrl) void import("./offline/start");
});

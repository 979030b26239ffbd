/** The app's one page, as a server or a file host needs it. `src/api/host.ts` reads its tags. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkSize } from "./files";
import { type App, outputOf, withImports } from "./scripts";
import { SOURCE } from "./sources";

const FIRST_SCREEN_LIMIT = 100_000;

/** A server sends the same as a header. The one other host has the networks that Settings offers. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
  "connect-src 'self' https://raw.githubusercontent.com/lightvector/KataGo/ https://online-go.com/api/v1/; " +
  "object-src 'none'; base-uri 'none'; form-action 'self'";

/** What only the site's page has. */
export interface SiteTags {
  meta: Record<string, string>;
  links: Record<string, string>;
}

export function page(app: App, host: "server" | "files", site?: SiteTags): string {
  // A server gives this page at any depth, and a file host in any folder.
  const root = host === "server" ? "/" : "./";
  const [script = "", ...chunks] = app.scripts;
  const head = [
    ...(host === "files"
      ? [`<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`]
      : []),
    ...Object.entries({ "dvaoka-host": host, ...site?.meta }).map(
      ([name, content]) => `<meta name="${name}" content="${content}" />`,
    ),
    ...Object.entries(site?.links ?? {}).map(
      ([rel, name]) => `<link rel="${rel}" href="${root}${name}" />`,
    ),
    `<link rel="icon" href="${root}${app.icon}" type="image/svg+xml" />`,
    `<link rel="stylesheet" href="${root}${app.styles}" />`,
    `<script type="module" src="${root}${script}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${root}${chunk}" />`),
  ];
  const template = readFileSync(join(SOURCE, "index.html"), "utf8");
  return template.replace("<!-- bundle -->", head.join("\n    "));
}

/** Counts the shell, the larger catalogue and the home screen. A browser test counts the rest too. */
export function checkFirstScreen(app: App): void {
  const parts = ["discovered:uk", "src/screens/home/Home.tsx"].map((part) => outputOf(app, part));
  const names = withImports(app.metafile.outputs, [...app.scripts, app.styles, ...parts]);
  checkSize("The first screen", app.files, names, FIRST_SCREEN_LIMIT);
}

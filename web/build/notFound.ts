import { readFileSync } from "node:fs";
import { join } from "node:path";
import { integrity } from "./files";
import { compile } from "./scripts";
import { SOURCE } from "./sources";

/** What many file hosts show for a missing path. It is given at any depth, so its script is inline. */
export async function notFoundPage(): Promise<string> {
  const { files } = await compile({ entryPoints: ["src/api/findRoot.ts"] });
  const script = Buffer.from([...files.values()][0] ?? "").toString();
  const policy = `default-src 'self'; script-src '${integrity(script)}'`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<script type="module">${script}</script>`,
  ];
  const template = readFileSync(join(SOURCE, "404.html"), "utf8");
  return template.replace("<!-- bundle -->", () => head.join("\n    "));
}

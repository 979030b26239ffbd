/** What a system needs to install the app: a manifest for each language, and icons. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Resvg } from "@resvg/resvg-js";
import { type Files, fingerprint } from "./files";
import { LANGUAGES, SOURCE, webCatalogues } from "./sources";

/** The page's background and the icon's. */
const PAPER = "#f5f0e6";
const WOOD = "#e3b96f";

const RECORDS = [".sgf", ".gib", ".ngf", ".ugf", ".ugi"];

function messages(language: string): (id: string) => string {
  const bundle = new FluentBundle(language);
  for (const path of webCatalogues(language)) {
    bundle.addResource(new FluentResource(readFileSync(path, "utf8")));
  }
  return (id) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${language} lacks ${id}`);
    return bundle.formatPattern(pattern);
  };
}

/** A system cuts its own shape out of a `full` icon, so that has a margin and no corners. */
function drawIcon(pixels: number, shape: "rounded" | "full"): Buffer {
  const svg = readFileSync(join(SOURCE, "icon.svg"), "utf8");
  const isFull = shape === "full";
  const drawing = new Resvg(isFull ? svg.replace("0 0 64 64", "-8 -8 80 80") : svg, {
    fitTo: { mode: "width", value: pixels },
    background: isFull ? WOOD : undefined,
    font: { loadSystemFonts: false },
  });
  return drawing.render().asPng();
}

/** Gives the files, and the tags that the page needs for them. */
export function installation() {
  const files: Files = new Map();
  const icon = (pixels: number, shape: "rounded" | "full") => {
    const png = drawIcon(pixels, shape);
    const src = `static/icon-${pixels}-${fingerprint([png])}.png`;
    files.set(src, png);
    const purpose = shape === "full" ? "maskable" : "any";
    return { src, sizes: `${pixels}x${pixels}`, type: "image/png", purpose };
  };
  const icons = [icon(192, "rounded"), icon(512, "rounded"), icon(512, "full")];

  for (const language of LANGUAGES) {
    const say = messages(language);
    const manifest = {
      name: say("app-name"),
      short_name: say("app-name"),
      description: say("home-title"),
      lang: language,
      start_url: "./",
      scope: "./",
      display: "standalone",
      background_color: PAPER,
      theme_color: PAPER,
      categories: ["games", "education"],
      icons,
      file_handlers: [
        {
          action: "./",
          accept: { "application/x-go-sgf": RECORDS, "application/json": [".json"] },
        },
      ],
      share_target: {
        action: "./open",
        method: "POST",
        enctype: "multipart/form-data",
        params: {
          text: "text",
          files: [
            {
              name: "files",
              // Android filters by type alone, and most apps know no type for a record.
              accept: [
                ...RECORDS,
                ".json",
                "application/x-go-sgf",
                "application/json",
                "application/octet-stream",
                "text/plain",
              ],
            },
          ],
        },
      },
    };
    files.set(`${language}.webmanifest`, JSON.stringify(manifest));
  }
  const links = { manifest: "en.webmanifest", "apple-touch-icon": icon(180, "full").src };
  return { files, links };
}

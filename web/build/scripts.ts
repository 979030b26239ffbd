/** Runs esbuild. The same sources always give the same bytes. */
import { readFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { discovery } from "./discovery";
import type { Files } from "./files";
import { firstCode } from "./firstWords";
import { WEB } from "./sources";

const MAIN = "src/main.tsx";

export interface Compiled {
  files: Files;
  metafile: Metafile;
}

export async function compile(options: BuildOptions): Promise<Compiled> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    outdir: "static",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome109", "firefox115", "safari16"],
    ...options,
    metafile: true,
    write: false,
  });
  const name = (path: string) => relative(WEB, path).replaceAll("\\", "/");
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [name(path), contents])),
    metafile,
  };
}

export function outputOf({ metafile }: Compiled, source: string): string {
  const found = Object.entries(metafile.outputs).find(([, { entryPoint, inputs }]) =>
    entryPoint === undefined ? source in inputs : entryPoint === source,
  );
  if (!found) throw new Error(`${source} is not in the bundle`);
  return found[0];
}

/** The given modules and all that they load before they can run. */
export function withImports(graph: Metafile["inputs" | "outputs"], roots: string[]): Set<string> {
  const all = new Set(roots);
  for (const module of all) {
    for (const { path, kind } of graph[module]?.imports ?? []) {
      if (kind === "import-statement") all.add(path);
    }
  }
  return all;
}

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which cuts the shell into
 * twenty. When every lazy module imports the whole shell, as it has been loaded anyway, it stays one.
 */
function keepShellWhole({ inputs, outputs }: Metafile): Plugin {
  const shell = withImports(inputs, [MAIN]);
  const lazy = Object.values(outputs).flatMap(({ entryPoint }) =>
    entryPoint === undefined || shell.has(entryPoint) ? [] : [join(WEB, entryPoint)],
  );
  const line = (path: string) =>
    `import ${JSON.stringify(`./${relative(dirname(path), join(WEB, MAIN))}`)};`;
  return {
    name: "keep-shell-whole",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        lazy.includes(path)
          ? { contents: line(path) + readFileSync(path, "utf8"), loader: "default" }
          : undefined,
      );
    },
  };
}

export interface App extends Compiled {
  icon: string;
  styles: string;
  /** The entry, and then what it imports. */
  scripts: string[];
}

export async function compileApp(): Promise<App> {
  const options: BuildOptions = {
    entryPoints: { app: MAIN, icon: "src/icon.svg" },
    loader: { ".svg": "copy" },
    splitting: true,
  };
  const { metafile: draft } = await compile({ ...options, plugins: [discovery([])] });
  const plugins = [discovery(firstCode(draft.inputs, MAIN)), keepShellWhole(draft)];
  const app = await compile({ ...options, plugins });
  const script = outputOf(app, MAIN);
  const styles = app.metafile.outputs[script]?.cssBundle ?? "";
  // The app's style sheet already holds the styles of the lazy chunks.
  for (const name of app.files.keys()) {
    if (posix.extname(name) === ".css" && name !== styles) app.files.delete(name);
  }
  const scripts = [...withImports(app.metafile.outputs, [script])];
  return { ...app, icon: outputOf(app, "src/icon.svg"), styles, scripts };
}

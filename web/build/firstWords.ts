/** Parts the messages that a stranger's first screen can show from those that can come later. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import {
  Message,
  type MessageReference,
  parse,
  serialize,
  Resource,
  Term,
  Visitor,
} from "@fluent/syntax";
import type { Metafile } from "esbuild";
import ts from "typescript";
import { idPatterns, nodesOf } from "./catalogues";
import { WEB } from "./sources";

const read = (path: string) => readFileSync(join(WEB, path), "utf8");

/** What a `screen.ts` loads for the route `/` and the `home-` slots, as `Lazy` is told by them. */
function firstComponents(path: string): string[] {
  const isFirst = (node: ts.Node) => /^(\{\s*path: "\/",|"home-[a-z]+":)/.test(node.getText());
  return nodesOf(path, read(path))
    .filter(ts.isCallExpression)
    .filter((call) => call.expression.getText() === "import" && ts.findAncestor(call, isFirst))
    .flatMap((call) => call.arguments.filter(ts.isStringLiteral))
    .map(({ text }) => posix.join(posix.dirname(path), `${text}.tsx`));
}

/** The code that can run before the later words have come: all but the components that wait for them. */
export function firstCode(inputs: Metafile["inputs"], main: string): string[] {
  const manifests = Object.keys(inputs).filter((path) => /^src\/.*\/screen\.ts$/.test(path));
  const modules = new Set([main, ...manifests.flatMap(firstComponents)]);
  for (const module of modules) {
    for (const { path, kind } of inputs[module]?.imports ?? []) {
      if (kind !== "dynamic-import" || !path.endsWith(".tsx")) modules.add(path);
    }
  }
  return [...modules].filter((path) => /^src\/.*\.tsx?$/.test(path)).map(read);
}

class References extends Visitor {
  ids: string[] = [];

  override visitMessageReference(node: MessageReference): void {
    this.ids.push(node.id.name);
  }
}

/**
 * A message comes first if a string in the code could be its id, or if such a message refers to it.
 * A template counts only where it starts with a word, since one that starts with a hole fits too many.
 */
export function partWords(catalogue: string, code: string[]): { first: string; later: string } {
  const patterns = code
    .flatMap((text) => nodesOf("module.tsx", text))
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
    .flatMap(idPatterns)
    .filter((pattern) => /^[a-z]([\w-]|\.\+)*$/.test(pattern));
  const isNamed = new RegExp(`^(${patterns.join("|")})$`);
  const entries = parse(catalogue, {}).body.filter(
    (entry) => entry instanceof Message || entry instanceof Term,
  );
  const first = new Set(entries.filter((it) => it instanceof Term || isNamed.test(it.id.name)));
  for (const entry of first) {
    const references = new References();
    references.visit(entry);
    for (const other of entries) if (references.ids.includes(other.id.name)) first.add(other);
  }
  for (const entry of entries) entry.comment = null;
  const text = (isFirst: boolean) =>
    serialize(new Resource(entries.filter((entry) => first.has(entry) === isFirst)), {});
  return { first: text(true), later: text(false) };
}

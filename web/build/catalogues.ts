/** Finds disagreements between the catalogues, and between them and the code. */
import { Message, parse, type VariableReference, Visitor } from "@fluent/syntax";
import ts from "typescript";

export interface SourceText {
  path: string;
  text: string;
}

/** Message ids, each with the variables that it needs. */
type Messages = Map<string, Set<string>>;

/** A call of `t`. `given` is absent where the arguments are not written out in place. */
interface Use {
  place: string;
  id: RegExp;
  given: Set<string> | undefined;
}

class Variables extends Visitor {
  names = new Set<string>();

  override visitVariableReference(node: VariableReference): void {
    this.names.add(node.id.name);
  }
}

function readMessages(files: SourceText[], faults: string[]): Messages {
  const messages: Messages = new Map();
  for (const { path, text } of files) {
    for (const entry of parse(text, {}).body) {
      if (entry.type === "Junk") faults.push(`${path}: cannot read "${entry.content.trim()}"`);
      if (!(entry instanceof Message)) continue;
      if (messages.has(entry.id.name)) faults.push(`${path}: ${entry.id.name} is defined twice`);
      const variables = new Variables();
      variables.visit(entry);
      messages.set(entry.id.name, variables.names);
    }
  }
  return messages;
}

/** The ids that an expression can stand for; a template's holes match anything. */
export function idPatterns(node: ts.Expression): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(idPatterns);
  if (!ts.isTemplateExpression(node)) return [];
  return [[node.head.text, ...node.templateSpans.map((span) => span.literal.text)].join(".+")];
}

function givenNames(node: ts.Expression | undefined): Set<string> | undefined {
  if (!node) return new Set();
  if (!ts.isObjectLiteralExpression(node) || node.properties.some(ts.isSpreadAssignment)) {
    return undefined;
  }
  return new Set(node.properties.map((property) => property.name?.getText() ?? ""));
}

/** Every node of a module's syntax tree. */
export function nodesOf(path: string, text: string): ts.Node[] {
  const nodes: ts.Node[] = [ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

function readUses({ path, text }: SourceText): Use[] {
  const calls = nodesOf(path, text)
    .filter(ts.isCallExpression)
    .sort((a, b) => a.pos - b.pos);
  return calls.flatMap((call) => {
    const [id, values] = call.arguments;
    if (call.expression.getText() !== "t" || !id) return [];
    const { line } = call.getSourceFile().getLineAndCharacterOfPosition(call.getStart());
    const [place, given] = [`${path}:${line + 1}`, givenNames(values)];
    return idPatterns(id).map((pattern) => ({ place, id: new RegExp(`^${pattern}$`), given }));
  });
}

/** Describes each id or variable that a language or a call of `t` lacks. */
export function findFaults(catalogues: Record<string, SourceText[]>, code: SourceText[]): string[] {
  const faults: string[] = [];
  const languages = Object.entries(catalogues).map(
    ([language, files]) => [language, readMessages(files, faults)] as const,
  );
  const ids = [...new Set(languages.flatMap(([, messages]) => [...messages.keys()]))];
  for (const [language, messages] of languages) {
    for (const id of ids) if (!messages.has(id)) faults.push(`${language} lacks ${id}`);
  }
  for (const { place, id: pattern, given } of code.flatMap(readUses)) {
    const matches = ids.filter((id) => pattern.test(id));
    const [only] = matches;
    if (only === undefined) faults.push(`${place}: no message ${pattern.source.slice(1, -1)}`);
    if (only === undefined || matches.length > 1 || !given) continue;
    const needed = new Set(languages.flatMap(([, messages]) => [...(messages.get(only) ?? [])]));
    for (const name of needed)
      if (!given.has(name)) faults.push(`${place}: ${only} needs $${name}`);
  }
  return faults;
}

/** Writing nodes as SGF for the server, which reads, referees and tidies it. */
import type { Node, Properties } from "./node";

export function writeNode(properties: Properties, keep?: ReadonlySet<string>): string {
  let text = ";";
  for (const [name, values] of Object.entries(properties)) {
    if (!keep || keep.has(name)) text += `${name}[${values.join("][")}]`;
  }
  return text;
}

/** A node and all below it, without the outer parentheses. */
export function writeTree(top: Node, write = (node: Node) => writeNode(node.properties)): string {
  const parts = [];
  const waiting: (Node | string)[] = [top];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === "string") {
      parts.push(next);
      continue;
    }
    parts.push(write(next));
    const forks = next.children.length > 1;
    for (const child of [...next.children].reverse()) {
      if (forks) waiting.push(")", child, "(");
      else waiting.push(child);
    }
  }
  return parts.join("");
}

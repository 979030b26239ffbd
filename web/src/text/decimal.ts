/** Reads a number as people type it: with either decimal mark, and any kind of minus. */
export function parseDecimal(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(",", ".")
    .replace(/^[−–—]/, "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

import "./records.css";

import type { Skipped } from "../api/generated/Skipped";

/** Files, each with what is wrong with it. A long list starts folded. */
export function Reasons({ title, reasons }: { title: string; reasons: Skipped[] }) {
  if (reasons.length === 0) return null;
  return (
    <details class="records-reasons" open={reasons.length <= 5}>
      <summary>{title}</summary>
      <ul>
        {reasons.map(({ file, reason }, index) => (
          <li key={index}>
            <strong>{file.replace(/^\.\//, "")}</strong> {reason}
          </li>
        ))}
      </ul>
    </details>
  );
}

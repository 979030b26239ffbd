import "./messages.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

const ICONS = { info: "info", good: "check", bad: "warning" } as const;

export type Tone = keyof typeof ICONS;

/** A remark that stays in the page. Use `announce` if a screen reader must hear it at once. */
export function Notice(props: { tone?: Tone; children: ComponentChildren }) {
  const { tone = "info", children } = props;
  return (
    <div class="notice" data-tone={tone}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

import "./layout.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text/language";

/** Names the browser's tab. `Page` and `BoardLayout` do this themselves. */
export function useTitle(title: string): void {
  const full = `${title} · ${t("app-name")}`;
  useEffect(() => {
    document.title = full;
  }, [full]);
}

interface PageProps {
  title: string;
  /** A sentence under the title. */
  lead?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** The width of a form or of running text. */
  narrow?: boolean;
  children?: ComponentChildren;
}

/** A screen that is a column of content under a heading. */
export function Page({ title, lead, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div class="page" data-narrow={narrow}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A titled box within a page. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

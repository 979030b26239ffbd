/** A list with a search and pages, which Back finds as it was left. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, pause } from "../api/client";
import { useLoaded } from "../api/useApi";
import { useQuery } from "../shell/router";
import { t } from "../text/language";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { Field } from "../ui/Field";
import { Loading } from "../ui/Loading";

const TYPING_MS = 120;

/** What the page's entry in the history holds. */
interface Left {
  text: string;
  pages: number;
  /** The link that was followed, and how far down the screen it was. */
  link?: { href: string; top: number };
}

interface Paged {
  next: number | null;
}

/** The pages of `path` that are shown. `?find=` in the address gives the first search. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as with `api`
export function useFound<Page extends Paged>(path: string) {
  const query = useQuery();
  const [wanted, setWanted] = useState<Left>(
    () => (history.state as Left | null) ?? { text: query.get("find") ?? "", pages: 1 },
  );
  const { text, pages, link } = wanted;
  const { latest, error, reload } = useLoaded([path, text, pages], async (signal) => {
    if (text && !link) await pause(TYPING_MS, signal);
    const found: Page[] = [];
    for (let next: number | null = 0; next !== null && found.length < pages;) {
      const asked = new URLSearchParams({ text, offset: `${next}` });
      const page: Page = await api(`${path}?${asked}`, { signal });
      found.push(page);
      next = page.next;
    }
    return { text, found };
  });

  const list = useRef<HTMLUListElement>(null);
  const isLoaded = latest !== undefined;
  useLayoutEffect(() => {
    const links = [...(list.current?.querySelectorAll("a") ?? [])];
    const followed = links.find(({ href }) => href === link?.href);
    if (!link || !followed) return;
    scrollBy(0, followed.getBoundingClientRect().top - link.top);
    followed.focus({ preventScroll: true });
  }, [isLoaded, link]);

  const want = (next: Left) => {
    setWanted(next);
    history.replaceState(next, "");
  };
  const remember = ({ target }: Event) => {
    const followed = target instanceof Element ? target.closest("a") : null;
    if (!followed) return;
    const { top } = followed.getBoundingClientRect();
    history.replaceState({ text, pages, link: { href: followed.href, top } } satisfies Left, "");
  };

  return {
    pages: latest?.found,
    /** The search that `pages` answer. */
    text: latest?.text ?? text,
    reload,
    /** For the `ul` of the entries. */
    listProps: { ref: list, onClickCapture: remember },
    field: (
      <Field label={t("records-search")}>
        {(control) => (
          <input
            {...control}
            type="search"
            value={text}
            onInput={(event) => want({ text: event.currentTarget.value, pages: 1 })}
          />
        )}
      </Field>
    ),
    /** What follows the entries. */
    end: (
      <>
        {error !== undefined && <Failure error={error} retry={reload} />}
        {!latest && error === undefined && <Loading />}
        {latest?.found.at(-1)?.next != null && (
          <div class="row">
            <Button onClick={() => want({ text, pages: pages + 1 })}>{t("records-more")}</Button>
          </div>
        )}
      </>
    ),
  };
}

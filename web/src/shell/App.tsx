import "./shell.css";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../text/language";
import { Announcer } from "../ui/announce";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { Toasts } from "../ui/toast";
import { Header } from "./Header";
import { Lazy } from "./Lazy";
import { matchPath } from "./path";
import { address } from "./router";
import { screens } from "./screens";
import { site } from "./site";

function CurrentScreen() {
  const { pathname, searchParams } = address.value;
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (crash) {
    return (
      <Page title={t("error-title")} narrow>
        <Failure error={t("error-unexpected")} retry={() => location.reload()} />
      </Page>
    );
  }
  for (const { path, load } of screens.value.flatMap((screen) => screen.routes ?? [])) {
    const params = matchPath(path, pathname);
    if (params) return <Lazy load={load} props={{ params, query: searchParams }} />;
  }
  if (site.value?.guest) return <Page title={t("guest-title")} lead={t("guest-text")} narrow />;
  return (
    <Page title={t("not-found-title")} lead={t("not-found-text")} narrow>
      <div class="row">
        <Button kind="primary" href="/">
          {t("to-first-screen")}
        </Button>
      </div>
    </Page>
  );
}

export function App() {
  const { pathname } = address.value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    scrollTo(0, 0);
    // As after a page load, the keyboard and a screen reader start from the new content.
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      <Header onSkip={() => main.current?.focus()} />
      <main id="main" ref={main} tabIndex={-1}>
        <CurrentScreen key={pathname} />
      </main>
      <Toasts />
      <Announcer />
    </>
  );
}

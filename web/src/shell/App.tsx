import "./shell.css";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Route, Switch, useLocation } from "wouter-preact";
import { sitting } from "../api/acting";
import { hasServer } from "../api/host";
import { onDevice } from "../api/transport";
import { t } from "../text/language";
import { Announcer } from "../ui/announce";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { Toasts } from "../ui/toast";
import { BottomBar } from "./BottomBar";
import { Header } from "./Header";
import { HomeworkBar } from "./HomeworkBar";
import { Lazy } from "./Lazy";
import { useQuery } from "./router";
import type { RouteProps } from "./screen";
import { screens } from "./screens";
import { inClass, seeking, site, unreviewed } from "./site";
import { Slot } from "./Slot";

function NotFound() {
  if (site.value?.guest) {
    return (
      <Page title={t("guest-title")} lead={t("guest-text")} narrow>
        <Button href="/enter">{t("class-have-code")}</Button>
      </Page>
    );
  }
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

function CurrentScreen() {
  const query = useQuery();
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (crash) {
    return (
      <Page title={t("error-title")} narrow>
        <Failure error={t("error-unexpected")} retry={() => location.reload()} />
      </Page>
    );
  }
  const routes = screens.value.flatMap((screen) => screen.routes ?? []);
  return (
    <Switch>
      {routes.map(({ path, load }) => (
        <Route key={path} path={path}>
          {(params: RouteProps["params"]) => (
            <Lazy load={load} props={{ params, query }} first={path === "/"} />
          )}
        </Route>
      ))}
      <Route component={NotFound} />
    </Switch>
  );
}

export function App() {
  const [pathname] = useLocation();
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
        {hasServer && onDevice.value && (
          <p class="offline-bar no-print" role="status">
            {t("copy-offline")}
          </p>
        )}
        {hasServer && inClass.value && <Slot name="class-bar" props={{}} />}
        {hasServer && seeking.value !== null && <Slot name="club-bar" props={{}} />}
        {Object.values(unreviewed.value).some(Boolean) && <Slot name="review-bar" props={{}} />}
        {pathname === "/" && <HomeworkBar here={pathname} />}
        <CurrentScreen key={`${sitting.value} ${pathname}`} />
        {pathname !== "/" && <HomeworkBar here={pathname} />}
      </main>
      <BottomBar />
      <Toasts />
      <Announcer />
    </>
  );
}

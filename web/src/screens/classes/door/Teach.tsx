import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import { here, navigate } from "../../../shell/router";
import type { RouteProps } from "../../../shell/screen";
import { loadSite } from "../../../shell/site";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Page } from "../../../ui/Page";
import { classPage, classPath } from "../room";

/** Where the link for a second teacher leads. */
export default function Teach({ params: { id = "" } }: RouteProps) {
  const [error, setError] = useState<unknown>();
  const accept = async () => {
    await api(classPath(id, "/teach"), {
      body: { secret: here().hash.slice(1) },
      repeatable: true,
    });
    await loadSite();
    navigate(classPage(id), { replace: true });
  };
  return (
    <Page title={t("class-teach-title")} lead={t("class-teach-text")} narrow>
      {error !== undefined && <Failure error={error} />}
      <Button kind="primary" onClick={() => accept().catch(setError)}>
        {t("class-teach")}
      </Button>
    </Page>
  );
}

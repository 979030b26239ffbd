import "./open.css";
import { useState } from "preact/hooks";
import { rootUrl } from "../../api/host";
import { useLoaded } from "../../api/useApi";
import { inboxName } from "../../offline/protocol";
import { openChosen } from "../../records/opening";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";

async function readInbox(): Promise<File[]> {
  const inbox = await caches.open(inboxName(rootUrl));
  const read = async (request: Request) => {
    const contents = await (await inbox.match(request))?.blob();
    return new File([contents ?? ""], new URL(request.url).searchParams.get("name") ?? "");
  };
  return Promise.all((await inbox.keys()).map(read));
}

/** Where the share sheet leads. Any web page could send a file here, so none opens without a tap. */
export default function Shared({ query }: RouteProps) {
  const inbox = useLoaded(["inbox"], readInbox);
  const [refusal, setRefusal] = useState<unknown>();
  const isLost = query.has("lost");
  const files = isLost ? [] : inbox.data;
  const failure = isLost ? t("open-lost") : (refusal ?? inbox.error);
  return (
    <Page title={t("open-title")} narrow>
      {!isLost && files?.length === 0 && <p>{t("open-nothing")}</p>}
      <div class="stack open-files">
        {files?.map((file, i) => (
          <Button
            key={i}
            kind={files.length === 1 ? "primary" : "plain"}
            onClick={() => openChosen([file]).catch(setRefusal)}
          >
            {file.name ? t("open-file", { name: file.name }) : t("open-text")}
          </Button>
        ))}
      </div>
      {failure !== undefined && <Failure error={failure} />}
      <div class="row">
        <Button kind="quiet" icon="book" href="/library">
          {t("library-title")}
        </Button>
      </div>
    </Page>
  );
}

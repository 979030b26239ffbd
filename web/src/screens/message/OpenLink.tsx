import { useCallback, useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { Received } from "../../api/generated/Received";
import { gamePage } from "../../game/paths";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";

/** Takes a link of a game by message: the one that led here, or one that is pasted. */
export default function OpenLink({ params }: RouteProps) {
  const code = params["*"];
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<unknown>();
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), [leaving]);

  const open = useCallback(
    (link: string) => {
      const options = { body: { text: link }, repeatable: true, signal: leaving.signal };
      api<Received>("/api/messages", options).then(({ id, news }) => {
        if (news !== "current") toast(t(`message-${news}`), "info");
        navigate(gamePage(id), { replace: true });
      }, setFailure);
    },
    [leaving],
  );
  useEffect(() => {
    if (code) open(`/m/${code}`);
  }, [code, open]);

  if (code && failure === undefined) return <Loading />;
  const submit = (event: Event) => {
    event.preventDefault();
    open(text);
  };
  return (
    <Page title={t("game-by-message")} narrow>
      {failure !== undefined && (
        <div role="alert">
          <Notice tone="bad">{errorMessage(failure)}</Notice>
        </div>
      )}
      <form class="stack" onSubmit={submit}>
        <Field label={t("message-paste")}>
          {(control) => (
            <input
              {...control}
              value={text}
              inputMode="url"
              autoComplete="off"
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
        <div class="row">
          <Button kind="primary" type="submit">
            {t("message-open")}
          </Button>
          <Button href="/games">{t("games-title")}</Button>
        </div>
      </form>
    </Page>
  );
}

import "./networks.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { NetworkChoice } from "../../api/generated/NetworkChoice";
import type { NetworkChoices } from "../../api/generated/NetworkChoices";
import type { NetworkName } from "../../api/generated/NetworkName";
import { useLoaded } from "../../api/useApi";
import { earlierNetwork } from "../../shell/earlierNetwork";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { toast, toastError } from "../../ui/toast";
import { download } from "./download";
import { BUILT_IN, nameOf, Row } from "./Row";

const CHOICE = "/api/network-choice";

/** What is under way, and for which network. A download has the share that has arrived. */
interface Busy {
  name?: string;
  share?: number;
}

const choose = (name: string) => api(CHOICE, { method: "PUT", body: { name }, repeatable: true });

async function load(signal: AbortSignal): Promise<NetworkChoices> {
  if (earlierNetwork.peek()) await choose(earlierNetwork.peek()).catch(toastError);
  earlierNetwork.value = "";
  return api(CHOICE, { signal });
}

async function install(body: Blob, source: Record<string, string>): Promise<void> {
  const path = `/api/networks?${new URLSearchParams(source).toString()}`;
  const { name } = await api<NetworkName>(path, { body, repeatable: true });
  toast(t("networks-installed", { name }), "good");
}

export default function Networks() {
  const { data, error, reload } = useLoaded([CHOICE], load, { once: true });
  const [busy, setBusy] = useState<Busy>();
  const picker = useRef<HTMLInputElement>(null);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const run = async (name: string | undefined, work: (cancel: AbortSignal) => Promise<unknown>) => {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setBusy({ name });
    await work(signal).then(reload, (error: unknown) => signal.aborted || toastError(error));
    running.current = undefined;
    setBusy(undefined);
  };
  const get = ({ name, bytes }: NetworkChoice, url: string) =>
    run(name, async (cancel) => {
      setBusy({ name, share: 0 });
      const file = await download(url, cancel, (got) => setBusy({ name, share: got / bytes }));
      setBusy({ name });
      await install(file, { file: name, published: name });
    });
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void run(undefined, () => install(file, { file: file.name }));
    input.value = "";
  };
  const remove = (name: string) =>
    run(name, () =>
      api(`/api/networks/${encodeURIComponent(name)}`, { method: "DELETE", repeatable: true }),
    );

  const actions = (network: NetworkChoice, { chosen, recommended }: NetworkChoices) => {
    const { name, url, bytes } = network;
    const look = { kind: name === recommended ? "primary" : "plain", disabled: !!busy } as const;
    if (busy?.name === name && busy.share !== undefined) {
      return (
        <>
          <progress value={busy.share} aria-label={t("networks-downloading")} />
          <Button onClick={() => running.current?.abort()}>{t("networks-stop")}</Button>
        </>
      );
    }
    if (url !== null) {
      return (
        <Button {...look} icon="download" onClick={() => get(network, url)}>
          {t("networks-download", { megabytes: Math.round(bytes / 1e6) })}
        </Button>
      );
    }
    return (
      <>
        {name === chosen && (
          <span class="networks-mark">
            <Icon name="check" />
            {t("networks-in-use")}
          </span>
        )}
        {name !== chosen && network.review_seconds !== null && (
          <Button {...look} onClick={() => run(name, () => choose(name))}>
            {t("networks-use")}
          </Button>
        )}
        {name !== BUILT_IN && (
          <Button
            kind="quiet"
            icon="trash"
            label={t("networks-remove", { name: nameOf(name) })}
            disabled={!!busy}
            onClick={() => remove(name)}
          />
        )}
      </>
    );
  };

  return (
    <Page title={t("networks-title")} lead={t("networks-about")} narrow>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {!data && error === undefined && <Loading />}
      {data && (
        <>
          <ul class="stack networks-list">
            {data.networks.map((network) => (
              <Row
                key={network.name}
                network={network}
                recommended={network.name === data.recommended}
              >
                {actions(network, data)}
              </Row>
            ))}
          </ul>
          <p class="muted">{t("networks-source")}</p>
          <div class="row">
            <Button disabled={!!busy} onClick={() => picker.current?.click()}>
              {t("networks-pick")}
            </Button>
            <input
              type="file"
              hidden
              ref={picker}
              onChange={(event) => pick(event.currentTarget)}
            />
          </div>
        </>
      )}
    </Page>
  );
}

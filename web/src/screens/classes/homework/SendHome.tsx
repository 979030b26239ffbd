import { fragmentOf } from "../../../shell/fragment";
import { site } from "../../../shell/site";
import { stored } from "../../../shell/stored";
import { t } from "../../../text/language";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Field";
import { LinkOut } from "./LinkOut";

/** Where the app for phones is published. */
const appAddress = stored("class-app-address", "");

/** A task as a link into the phone app, which names this computer as the place to hand it in. */
export function SendHome({ code, onClose }: { code: string; onClose: () => void }) {
  const back = site.value?.addresses[0] ?? location.origin;
  const typed = appAddress.value.trim().replace(/#.*/, "");
  const app = typed && (/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);
  const path = `/task?${new URLSearchParams({ back }).toString()}#${code}`;
  return (
    <Dialog title={t("class-send-home")} onClose={onClose}>
      <div class="stack">
        <Field label={t("class-app-address")} hint={t("class-app-address-hint")}>
          {(control) => (
            <input
              {...control}
              inputMode="url"
              value={appAddress.value}
              onInput={(event) => (appAddress.value = event.currentTarget.value)}
            />
          )}
        </Field>
        {(app || site.value?.shared) && (
          <LinkOut link={app ? app + fragmentOf(path) : back + path} />
        )}
      </div>
    </Dialog>
  );
}

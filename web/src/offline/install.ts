/** Adding the app to the home screen. */
import { effect, signal } from "@preact/signals";
import { rootUrl } from "../api/host";
import { language } from "../text/language";

/** Chromium's `beforeinstallprompt`. Other browsers install only from their own menu. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

export const offer = signal<InstallOffer | undefined>(undefined);
export const installed = signal(matchMedia("(display-mode: standalone)").matches);

export function install(): void {
  void offer.value?.prompt();
  // An offer can be used once.
  offer.value = undefined;
}

export function followInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => (offer.value = event as InstallOffer));
  addEventListener("appinstalled", () => (installed.value = true));
  // The name under the icon is in the app's language.
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  effect(() => link?.setAttribute("href", `${rootUrl}${language.value}.webmanifest`));
}

import { computed } from "@preact/signals";
import all from "discovered:screens";
import { site } from "./site";

/** The screens that are of use to this visitor. It is the server that keeps guests out of the rest. */
export const screens = computed(() =>
  site.value?.guest ? all.filter(({ guests }) => guests) : all,
);

/** The entries of the main menu, in order. */
export const menu = computed(() =>
  screens.value.flatMap((screen) => screen.nav ?? []).sort((a, b) => a.order - b.order),
);

/** Whether a path belongs to the section that an entry leads to. */
export function isWithin(here: string, section: string): boolean {
  return here === section || here.startsWith(`${section}/`);
}

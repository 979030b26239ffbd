import { computed } from "@preact/signals";
import all from "discovered:screens";
import { site } from "./site";

/** The screens that are of use to this visitor. It is the server that keeps guests out of the rest. */
export const screens = computed(() =>
  site.value?.guest ? all.filter(({ guests }) => guests) : all,
);

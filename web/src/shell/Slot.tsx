import { Lazy } from "./Lazy";
import type { SlotProps } from "./screen";
import { screens } from "./screens";

function entries<Name extends keyof SlotProps>(name: Name) {
  return screens.value
    .flatMap((screen) => screen.slots?.[name] ?? [])
    .sort((a, b) => a.order - b.order);
}

export function isFilled(name: keyof SlotProps): boolean {
  return entries(name).length > 0;
}

/** Shows what the screens offer for a named place. */
export function Slot<Name extends keyof SlotProps>(slot: { name: Name; props: SlotProps[Name] }) {
  return (
    <>
      {entries(slot.name).map(({ load }, i) => (
        <Lazy key={i} load={load} props={slot.props} first={slot.name.startsWith("home-")} />
      ))}
    </>
  );
}

import { frameOf } from "./frame";
import type { Scene } from "./overlays";
import { Picture } from "./Picture";

/** A board to look at. `label` describes it to a screen reader; without one it is a decoration. */
export function Diagram({ label, ...scene }: Scene & { label?: string }) {
  const frame = frameOf(scene.position, scene.crop, scene.coordinates ?? false);
  return (
    <div class="diagram" role={label ? "img" : undefined} aria-label={label}>
      <Picture frame={frame} scene={scene} />
    </div>
  );
}

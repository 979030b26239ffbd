import { frameOf } from "./frame";
import type { Scene } from "./overlays";
import { Picture } from "./Picture";

interface DiagramProps extends Scene {
  /** Describes it to a screen reader. Without one it is a decoration. */
  label?: string;
  /** The least size of the coordinates, in hundredths of the distance between lines. */
  lettering?: number;
}

/** A board to look at. */
export function Diagram({ label, lettering, ...scene }: DiagramProps) {
  const frame = frameOf(scene.position, scene.crop, scene.coordinates ?? false, lettering);
  return (
    <div class="diagram" role={label ? "img" : undefined} aria-label={label}>
      <Picture frame={frame} scene={scene} />
    </div>
  );
}

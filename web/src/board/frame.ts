/** Where the visible part of a board lies in the picture. */
import type { Crop } from "./overlays";
import { type Cell, cellOf, type Point, type Size } from "./point";

/** The distance between two lines, in the picture's units. */
export const STEP = 100;

export interface Frame extends Size {
  /** The first and last visible columns and rows. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The size of the coordinates' letters, or 0 without them. */
  lettering: number;
  view: { x: number; y: number; width: number; height: number };
}

export function frameOf(
  { width, height }: Size,
  crop: Crop | undefined,
  coordinates: boolean,
  smallestLettering = 0,
): Frame {
  const size = { width, height };
  const from = (crop && cellOf(crop.from, size)) ?? { x: 0, y: 0 };
  const to = (crop && cellOf(crop.to, size)) ?? { x: width - 1, y: height - 1 };
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  // Letters grow with the number of lines, so that they keep about the same size on the screen.
  const span = Math.max(right - left, bottom - top, 4);
  const lettering = coordinates
    ? Math.max(smallestLettering, Math.min(width > 25 ? 46 : 52, 11 + 1.6 * span))
    : 0;
  const margin = (isEdge: boolean) => (isEdge ? Math.max(68, 54 + 1.45 * lettering) : 58);
  const x = left * STEP - margin(left === 0);
  const y = top * STEP - margin(top === 0);
  const view = {
    x,
    y,
    width: right * STEP + margin(right === width - 1) - x,
    height: bottom * STEP + margin(bottom === height - 1) - y,
  };
  return { width, height, left, right, top, bottom, lettering, view };
}

export function shows(frame: Frame, { x, y }: Cell): boolean {
  return x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom;
}

/** A point's place in the picture, if it is in view. */
export function placeOf(frame: Frame, point: Point): Cell | undefined {
  const cell = cellOf(point, frame);
  return cell && shows(frame, cell) ? { x: cell.x * STEP, y: cell.y * STEP } : undefined;
}

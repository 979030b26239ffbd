import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text/language";
import { Button } from "../ui/Button";
import type { Point } from "./point";

const SCALES = [1, 1.6, 2.4, 3.6];

interface ZoomProps {
  /** What is brought into view when it changes, and what zooming closes in on. */
  focus: Point | undefined;
  children: ComponentChildren;
}

/** A window on a field that is too dense to play on whole. */
export function Zoom({ focus, children }: ZoomProps) {
  const [step, setStep] = useState(0);
  const pane = useRef<HTMLDivElement>(null);
  const shownAt = useRef(step);
  useLayoutEffect(() => {
    const [element, zoomed] = [pane.current, shownAt.current !== step];
    shownAt.current = step;
    const cell = element?.querySelector(focus ? `[data-point="${focus}"]` : "[data-cursor]");
    if (!element || !cell) return;
    const [box, at] = [element.getBoundingClientRect(), cell.getBoundingClientRect()];
    const inView =
      at.left >= box.left && at.right <= box.right && at.top >= box.top && at.bottom <= box.bottom;
    if (inView && !zoomed) return;
    element.scrollBy(at.left - box.left - box.width / 2, at.top - box.top - box.height / 2);
  }, [focus, step]);

  return (
    <>
      <div
        ref={pane}
        class="board-pane"
        data-zoomed={step > 0}
        style={{ "--zoom": SCALES[step] }}
        // The wheel and a swipe scroll a zoomed field, and do not step through a record.
        onWheel={(event) => step > 0 && event.stopPropagation()}
        onTouchStart={(event) => step > 0 && event.stopPropagation()}
      >
        {children}
      </div>
      <div class="board-zoom no-print">
        <Button
          size="small"
          icon="minus"
          label={t("board-zoom-out")}
          disabled={step === 0}
          onClick={() => setStep(step - 1)}
        />
        <Button
          size="small"
          icon="plus"
          label={t("board-zoom-in")}
          disabled={step === SCALES.length - 1}
          onClick={() => setStep(step + 1)}
        />
      </div>
    </>
  );
}

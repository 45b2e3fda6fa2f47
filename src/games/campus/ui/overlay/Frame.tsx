import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OverlayLayout } from "../../contract/stream.ts";

const SHRINK_BY = 0.05;
/** Only a picture that is nearly square needs less than 1. */
const SMALLEST = 0.6;

interface Props {
  layout: OverlayLayout;
  /** The scale only shrinks while this stays the same, so that the picture doesn't breathe. */
  act: string;
  children: ComponentChildren;
}

/**
 * Stacks plates from the corner. If they don't fit in landscape, the second stack goes to the other side and leaves the
 * middle of the picture clear. After that it gives up some of the scale, rather than let a plate fall off.
 */
export function Frame({ layout: { corner, scale, hidden }, act, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const chosen = [scale, hidden].join();
  useLayoutEffect(() => void frame.current?.removeAttribute("data-split"), [chosen]);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let size = scale;
    const spills = () =>
      [...element.querySelectorAll(".plate")].some((plate) => {
        const { left, top, right, bottom } = plate.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      });
    const shrink = () => {
      element.style.setProperty("--scale", String(size));
      if (spills()) element.setAttribute("data-split", "");
      while (size > SMALLEST && spills()) {
        size = Math.round((size - SHRINK_BY) * 100) / 100;
        element.style.setProperty("--scale", String(size));
      }
    };
    const startOver = () => {
      size = scale;
      element.removeAttribute("data-split");
      shrink();
    };
    const changes = new MutationObserver(shrink);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener("resize", startOver);
    document.fonts.addEventListener("loadingdone", startOver);
    shrink();
    return () => {
      changes.disconnect();
      removeEventListener("resize", startOver);
      document.fonts.removeEventListener("loadingdone", startOver);
    };
  }, [chosen, corner, act]);
  return (
    <div class={`frame ${corner.replace("-", " ")}`} ref={frame}>
      {children}
    </div>
  );
}

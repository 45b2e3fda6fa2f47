import { useRef, useState } from "preact/hooks";
import { SWIPES } from "../../contract/minigames.ts";
import { type GameProps, useKeys } from "./Key.tsx";

const LEAST_SWIPE_PX = 24;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export function Swipe({ ways, onAnswer }: GameProps<"swipe">) {
  const [made, setMade] = useState<number[]>([]);
  const [pull, setPull] = useState({ x: 0, y: 0 });
  const start = useRef<{ x: number; y: number }>(null);
  const over = (swipes: number[]) =>
    swipes.length === ways.length || swipes.some((way, index) => way !== ways[index]);

  function swipe(way: number) {
    if (over(made)) return;
    setMade([...made, way]);
    if (over([...made, way])) onAnswer([...made, way]);
  }

  function letGo({ clientX, clientY, type }: PointerEvent) {
    const [x, y] = [clientX - (start.current?.x ?? clientX), clientY - (start.current?.y ?? clientY)];
    start.current = null;
    setPull({ x: 0, y: 0 });
    if (type === "pointercancel" || Math.hypot(x, y) < LEAST_SWIPE_PX) return;
    swipe(SWIPES.indexOf(Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up"));
  }

  useKeys((key) => {
    if (ARROWS.includes(key)) swipe(ARROWS.indexOf(key));
    return ARROWS.includes(key);
  });

  return (
    <>
      <p>
        The reader is fussy. Swipe your ID each way that it asks
        <span class="with-keys">, or use the arrow keys</span>.
      </p>
      <ol class="ways" aria-label="Swipes">
        {ways.map((way, index) => (
          <li key={index} class={index < made.length ? "made" : index === made.length ? "next" : ""}>
            <svg
              viewBox="-12 -12 24 24"
              role="img"
              aria-label={`${SWIPES[way]}${index < made.length ? ", done" : ""}`}
            >
              <path
                d={index < made.length ? "M-6 0l4 5 8-10" : "M0 8V-8M-6-2l6-6 6 6"}
                transform={index < made.length ? "" : `rotate(${90 * way})`}
              />
            </svg>
          </li>
        ))}
      </ol>
      <div
        class="reader"
        onPointerDown={({ clientX, clientY, pointerId, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          start.current = { x: clientX, y: clientY };
        }}
        onPointerMove={({ clientX, clientY }) =>
          start.current && setPull({ x: clientX - start.current.x, y: clientY - start.current.y })
        }
        onPointerUp={letGo}
        onPointerCancel={letGo}
      >
        <span class="id-card micro" style={{ transform: `translate(${pull.x / 2}px, ${pull.y / 2}px)` }}>
          Library ID
        </span>
      </div>
    </>
  );
}

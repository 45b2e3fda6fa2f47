import { useState } from "preact/hooks";
import { type GameProps, Key } from "./Key.tsx";

const FULL = 100;
/** The gauge's needle sweeps half a circle. */
const onGauge = (pressure: number, radius: number): string => {
  const angle = Math.PI * (1 - pressure / FULL);
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(-radius * Math.sin(angle)).toFixed(1)}`;
};
const arc = (from: number, to: number): string => `M${onGauge(from, 60)}A60 60 0 0 1 ${onGauge(to, 60)}`;

export function Pump({ start, stroke, valve, low, high, onAnswer }: GameProps<"pump">) {
  const [[strokes, presses], setCounts] = useState<[number, number]>([0, 0]);
  const pressure = start + strokes * stroke - presses * valve;
  const state = pressure < low ? "soft" : pressure > high ? "too hard" : "just right";
  return (
    <>
      <p>
        Get the ball to between {low} and {high}.
      </p>
      <div class="gauge">
        <svg viewBox="-68 -68 136 72" aria-hidden="true">
          <path d={arc(0, FULL)} />
          <path class="band" d={arc(low - 0.5, high + 0.5)} />
          <path class="needle" d={`M0 0L${onGauge(pressure, 54)}`} />
        </svg>
        <p role="status">
          <span class="large">{pressure}</span> <span class={pressure > high ? "red" : "muted"}>{state}</span>
        </p>
      </div>
      <div class="keys three short">
        <Key digit={1} off={pressure + stroke > FULL} onPress={() => setCounts(([a, b]) => [a + 1, b])}>
          Pump
        </Key>
        <Key digit={2} off={pressure < valve} onPress={() => setCounts(([a, b]) => [a, b + 1])}>
          Let air out
        </Key>
        <Key digit={3} look="primary" onPress={() => onAnswer([strokes, presses])}>
          Done
        </Key>
      </div>
    </>
  );
}

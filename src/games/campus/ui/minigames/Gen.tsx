import { useState } from "preact/hooks";
import { GEN_CONTROLS } from "../../contract/minigames.ts";
import { type GameProps, Key } from "./Key.tsx";

export function Gen({ set, wanted, onAnswer }: GameProps<"gen">) {
  const [now, setNow] = useState(set);
  const label = GEN_CONTROLS.map(
    ({ name, positions }, index) => `${name.toLowerCase()}\u00a0${positions[wanted[index] ?? 0]}`,
  );
  const turn = (index: number, count: number) =>
    setNow((was) => was.map((at, other) => (other === index ? (at + 1) % count : at)));
  return (
    <>
      <p>
        Tap each until it is as the note says: <b>{label.join(", ")}</b>.
      </p>
      <div class="keys two">
        {GEN_CONTROLS.map(({ name, positions }, index) => (
          <Key key={name} digit={index + 1} onPress={() => turn(index, positions.length)}>
            <span class="muted">{name}</span> {positions[now[index] ?? 0]}
            <span class="track">
              <span
                style={{
                  left: `${(100 * (now[index] ?? 0)) / positions.length}%`,
                  width: `${100 / positions.length}%`,
                }}
              />
            </span>
          </Key>
        ))}
        <Key digit={GEN_CONTROLS.length + 1} look="primary across" onPress={() => onAnswer(now)}>
          Pull the cord
        </Key>
      </div>
    </>
  );
}

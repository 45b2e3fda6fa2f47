import { COURSES_TO_PICK } from "../../contract/minigames.ts";
import { type GameProps, Key } from "./Key.tsx";
import { usePicks } from "./picks.ts";

const onTheClock = (hour: number): number => ((hour - 1) % 12) + 1;

export function Courses({ courses, onAnswer }: GameProps<"courses">) {
  const { picks, toggle } = usePicks(COURSES_TO_PICK, onAnswer);
  const first = Math.min(...courses.map(([, from]) => from));
  const day = Math.max(...courses.map(([, , to]) => to)) - first;
  return (
    <>
      <p>Pick {COURSES_TO_PICK} courses whose hours don't clash.</p>
      <div class="keys two">
        {courses.map(([code, from, to], index) => (
          <Key key={code} digit={index + 1} pressed={picks.includes(index)} onPress={() => toggle(index)}>
            {code}{" "}
            <span class="muted">
              {onTheClock(from)}–{onTheClock(to)}
              {to < 12 ? "am" : "pm"}
            </span>
            <span class="track">
              <span
                style={{ left: `${(100 * (from - first)) / day}%`, width: `${(100 * (to - from)) / day}%` }}
              />
            </span>
          </Key>
        ))}
      </div>
    </>
  );
}

import type { Puzzle } from "../../contract/minigames.ts";
import { Courses } from "./Courses.tsx";
import { Gen } from "./Gen.tsx";
import { Jollof } from "./Jollof.tsx";
import { Print } from "./Print.tsx";
import { Pump } from "./Pump.tsx";
import { Swipe } from "./Swipe.tsx";

/** It only gathers an answer. Whether that is right is for whoever `onAnswer` sends it to. */
export function Minigame({ puzzle, onAnswer }: { puzzle: Puzzle; onAnswer(answer: number[]): void }) {
  switch (puzzle.game) {
    case "courses":
      return <Courses {...puzzle} onAnswer={onAnswer} />;
    case "swipe":
      return <Swipe {...puzzle} onAnswer={onAnswer} />;
    case "print":
      return <Print {...puzzle} onAnswer={onAnswer} />;
    case "gen":
      return <Gen {...puzzle} onAnswer={onAnswer} />;
    case "pump":
      return <Pump {...puzzle} onAnswer={onAnswer} />;
    case "jollof":
      return <Jollof {...puzzle} onAnswer={onAnswer} />;
  }
}

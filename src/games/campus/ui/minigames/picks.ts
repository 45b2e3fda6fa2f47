import { useState } from "preact/hooks";

/** Indexes in the order that they were tapped. A second tap puts one back, and the last that is wanted answers. */
export function usePicks(wanted: number, onAnswer: (answer: number[]) => void) {
  const [picks, setPicks] = useState<number[]>([]);
  function toggle(index: number) {
    if (picks.length === wanted) return;
    const next = picks.includes(index) ? picks.filter((other) => other !== index) : [...picks, index];
    setPicks(next);
    if (next.length === wanted) onAnswer(next);
  }
  return { picks, toggle };
}

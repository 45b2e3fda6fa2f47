import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Minigame, Puzzles } from "../../contract/minigames.ts";

export type GameProps<Game extends Minigame> = Puzzles[Game] & { onAnswer(answer: number[]): void };

/** Hears a key wherever the focus is, unless a sheet is open over the game. `onKey` says whether it was used. */
export function useKeys(onKey: (key: string) => boolean): void {
  const current = useRef(onKey);
  current.current = onKey;
  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const elsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector(".veil");
      if (!elsewhere && !event.repeat && current.current(event.key)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

interface Props {
  /** The digit that presses it. */
  digit: number;
  onPress(): void;
  look?: string;
  pressed?: boolean;
  off?: boolean;
  children: ComponentChildren;
}

/** A minigame's button. It can be tapped fast, and is switched off without dropping the focus. */
export function Key({ digit, onPress, look, pressed, off, children }: Props) {
  const press = () => off || onPress();
  useKeys((key) => {
    if (key === String(digit)) press();
    return key === String(digit);
  });
  return (
    <button
      type="button"
      class={look}
      data-repeats
      aria-keyshortcuts={String(digit)}
      aria-pressed={pressed}
      aria-disabled={off}
      onClick={press}
    >
      <span class="key-cap" aria-hidden="true">
        {digit}
      </span>
      {children}
    </button>
  );
}

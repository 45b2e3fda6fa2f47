// The whole audience shares one view, so each tab remembers its own picks.
import { signal } from "@preact/signals";
import type { SabotageType } from "../../contract/sabotages.ts";
import type { CampusView, Role } from "../../contract/view.ts";
import { visit } from "../visit.ts";

export interface Picks {
  winner?: { side: Role; stake: number };
  suspect?: { seat: number; stake: number };
  /** `at` names the meeting, or the vote. */
  sus?: { seat: number; at: number };
  sabotage?: { type: SabotageType; at: number };
}

/** `picked` is how an earlier format kept the side alone. */
const { picks: saved, picked } = history.state ?? {};
const held = signal<{ for: string; picks: Picks } | undefined>(
  saved ?? (picked && { for: picked.for, picks: { winner: { side: picked.side, stake: 0 } } }),
);

export function usePicks({ phase, round }: CampusView): [Picks, (more: Picks) => void] {
  const { code, watchKey } = visit.value?.connection.credentials ?? {};
  const key = `${code ?? watchKey} ${phase === "lobby" ? round + 1 : round}`;
  const current = () => (held.value?.for === key ? held.value.picks : {});
  function remember(more: Picks): void {
    held.value = { for: key, picks: { ...current(), ...more } };
    history.replaceState({ ...history.state, picks: held.value }, "");
  }
  return [current(), remember];
}

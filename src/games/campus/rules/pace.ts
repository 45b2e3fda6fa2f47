// What `auto` means at each head-count. `npm run balance` shows the effect of a change.
import type { Settings } from "../contract/settings.ts";

interface Pace {
  upTo: number;
  stops: number;
  killCooldownSeconds: number;
}

const LARGEST: Pace = { upTo: Number.POSITIVE_INFINITY, stops: 5, killCooldownSeconds: 20 };

const PACES: Pace[] = [
  { upTo: 5, stops: 5, killCooldownSeconds: 35 },
  { upTo: 6, stops: 5, killCooldownSeconds: 25 },
  { upTo: 7, stops: 4, killCooldownSeconds: 56 },
  { upTo: 8, stops: 4, killCooldownSeconds: 41 },
  { upTo: 9, stops: 4, killCooldownSeconds: 32 },
  { upTo: 10, stops: 4, killCooldownSeconds: 30 },
  { upTo: 11, stops: 5, killCooldownSeconds: 30 },
  { upTo: 12, stops: 5, killCooldownSeconds: 25 },
  { upTo: 13, stops: 4, killCooldownSeconds: 34 },
  { upTo: 14, stops: 5, killCooldownSeconds: 36 },
  { upTo: 15, stops: 5, killCooldownSeconds: 32 },
  { upTo: 17, stops: 5, killCooldownSeconds: 27 },
  { upTo: 19, stops: 5, killCooldownSeconds: 23 },
];

const paceFor = (players: number): Pace => PACES.find(({ upTo }) => players <= upTo) ?? LARGEST;

export function stopsPerErrand({ stopsPerTask }: Settings, players: number): number {
  return stopsPerTask === "auto" ? paceFor(players).stops : stopsPerTask;
}

export function killCooldownSeconds({ killCooldownSeconds }: Settings, players: number): number {
  return killCooldownSeconds === "auto" ? paceFor(players).killCooldownSeconds : killCooldownSeconds;
}

/** Always fewer than half, or the impostors would win at the deal. */
export function impostorCount({ impostors }: Settings, players: number): number {
  const auto = players <= 6 ? 1 : players <= 12 ? 2 : 3;
  return Math.max(1, Math.min(impostors === "auto" ? auto : impostors, Math.ceil(players / 2) - 1));
}

// What the dial says about each place, to the eye and to a screen reader.
import type { CampusView } from "../../contract/view.ts";
import { placeOf, plural } from "../room/who.ts";

export interface Marks {
  mine: boolean;
  open: boolean;
  errand: boolean;
  fix: boolean;
  /** Other living players, where this viewer knows. */
  heads: number;
  bodies: number;
  spoken: string;
}

export function marksOf(view: CampusView, id: string): Marks {
  const { me, here, spectator, sabotage } = view;
  const mine = me?.location === id;
  const nearby = mine ? here : null;
  const heads =
    spectator?.players.filter(({ location, alive }) => alive && location === id) ?? nearby?.players ?? [];
  const bodies = spectator?.bodies.filter(({ location }) => location === id) ?? nearby?.bodies ?? [];
  const open = me?.moves.includes(id) ?? false;
  const errand = me?.tasks.some(({ location }) => location === id) ?? false;
  const fix = sabotage?.fixAt === id;
  const spoken = [
    placeOf(view, id),
    mine && "you are here",
    open && "one step away",
    errand && "your errand",
    fix && "Fix point",
    heads.length > 0 && plural(heads.length, me ? "other player" : "player"),
    bodies.length > 0 && (bodies.length === 1 ? "a body" : `${bodies.length} bodies`),
  ];
  return {
    mine,
    open,
    errand,
    fix,
    heads: heads.length,
    bodies: bodies.length,
    spoken: spoken.filter(Boolean).join(", "),
  };
}

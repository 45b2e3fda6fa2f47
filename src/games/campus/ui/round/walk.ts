// Tapping any place walks there, one `move` at a time. It stops at a body, and for a meeting.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useReached } from "../../../../client/clock.ts";
import { waysToward } from "../../../../world/graph.ts";
import type { CampusView, Me } from "../../contract/view.ts";
import { act, toast, visit } from "../visit.ts";

export const destination = signal<string | null>(null);

export function walkTo(place: string | null): void {
  destination.value = place;
}

export function useWalking(view: CampusView, me: Me): void {
  const goal = destination.value;
  const ready = useReached(me.moveReadyAt);
  /** The step that has been sent, named by the view that it was taken from. */
  const stepping = useRef("");
  const bodies = me.alive ? (view.here?.bodies.length ?? 0) : 0;

  useEffect(() => () => walkTo(null), []);
  useEffect(() => {
    if (bodies > 0 || me.autopilot) walkTo(null);
  }, [bodies, me.location, me.autopilot]);

  useEffect(() => {
    const from = `${me.location} ${me.moveReadyAt}`;
    if (!goal || destination.peek() !== goal || stepping.current === from) return;
    if (goal === me.location) return walkTo(null);
    const location = waysToward(view.links, me.location, goal).find((way) => me.moves.includes(way));
    if (!location) {
      toast.value = { text: "Lockdown: only toward the fix point." };
      return walkTo(null);
    }
    if (!ready) return;
    stepping.current = from;
    void act("move", { location }).then((done) => {
      if (done) return;
      stepping.current = "";
      // A walk that lost its connection goes on when the view is back.
      if (!visit.peek()?.connection.lost.peek()) walkTo(null);
    });
  });
}

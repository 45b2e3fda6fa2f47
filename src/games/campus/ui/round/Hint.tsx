import { useReached } from "../../../../client/clock.ts";
import type { CampusView, Me } from "../../contract/view.ts";
import { preferences, roundKey } from "../preferences.ts";

const HINTED_ROUNDS = 3;

function hintFor({ here, sabotage }: CampusView, me: Me, canKill: boolean): string {
  const errandHere = me.tasks.some(({ location }) => location === me.location);
  if (me.alive && here?.bodies.length) {
    return me.role !== "impostor"
      ? "A body! Tap Report to call everyone."
      : "Walk away, or report it yourself.";
  }
  if (me.alive && sabotage) {
    return sabotage.fixAt === me.location
      ? "Press Fix. It takes two of you."
      : "Two must press Fix at the red ring.";
  }
  if (me.activeTask?.twist === "dual-auth" && me.alive && !me.dualAuth)
    return "Anyone who comes can partner you.";
  if (me.activeTask?.puzzle) return "Solve it to jump the queue.";
  if (me.alive && here?.needsPartner) return "Tap Help, and you both go blind.";
  if (me.activeTask) return "Stay put. Walking off abandons it.";
  if (me.alive && me.role === "impostor") {
    return canKill ? "Find someone alone, then tap Kill." : "Fake errands until Kill is ready.";
  }
  if (errandHere) return "Your errand is here. Tap Start below.";
  if (me.tasks.length > 0) return "Tap a place with a diamond to go there.";
  return me.alive ? "Suspect someone? Call a meeting from Actions." : "All done. Watch how it ends.";
}

/** One line, for a player's first few rounds. */
export function Hint({ view, me }: { view: CampusView; me: Me }) {
  const canKill = useReached(me.killReadyAt);
  if (preferences.current.value.roundsPlayed >= HINTED_ROUNDS) return null;
  return <p class="small">{hintFor(view, me, canKill)}</p>;
}

export function countRoundPlayed(view: CampusView): void {
  preferences.update(({ resultsSeen, roundsPlayed }) =>
    resultsSeen === roundKey(view) ? {} : { resultsSeen: roundKey(view), roundsPlayed: roundsPlayed + 1 },
  );
}

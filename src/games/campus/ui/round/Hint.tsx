import type { CampusView, Me } from "../../contract/view.ts";
import { preferences } from "../preferences.ts";

const HINTED_ROUNDS = 3;

function hintFor({ here, sabotage }: CampusView, me: Me): string {
  const errandHere = me.tasks.some(({ location }) => location === me.location);
  if (me.alive && here?.bodies.length) {
    return me.role === "crew" ? "A body! Tap Report to call everyone." : "Walk away, or report it yourself.";
  }
  if (me.alive && sabotage) {
    return sabotage.fixAt === me.location
      ? "Press Fix. It takes two of you."
      : "Two must press Fix at the red ring.";
  }
  if (me.activeTask) return "Stay put. Walking off abandons it.";
  if (me.alive && me.role === "impostor") {
    return errandHere ? "Fake the errand here to look busy." : "Find someone alone, then tap Kill.";
  }
  if (errandHere) return "Your errand is here. Tap Start below.";
  if (me.tasks.length > 0) return "Tap a place with a diamond to go there.";
  return me.alive ? "All done. Keep an eye on the others." : "All done. Watch how it ends.";
}

/** One line, for a player's first few rounds. */
export function Hint({ view, me }: { view: CampusView; me: Me }) {
  if (preferences.current.value.roundsPlayed > HINTED_ROUNDS) return null;
  return <p class="small">{hintFor(view, me)}</p>;
}

import { chance, pick } from "../../../engine/random.ts";
import { seconds } from "../../../engine/time.ts";
import { does, type Mind, pause, type Turn } from "./mind.ts";

/** Each is a chance per look, which comes every second or two. */
const SABOTAGES = 0.08;
const KILLS_IN_A_DARK_CROWD = 0.4;
const LIES_IN_WAIT = 0.35;

/** What an impostor does before anything else. Undefined when it should pass for crew. */
export function hunt(mind: Mind): Turn | undefined {
  const { view, me, here, random, now } = mind;
  const crewHere = here.players.flatMap(({ id }) =>
    id && !me.partners.some((partner) => partner.id === id) ? [id] : [],
  );
  const ready = now >= me.killReadyAt;

  if (here.bodies.length > 0) {
    // Caught beside a body, the best cover is to be the one who reports it.
    const seen = crewHere.length > 0 && view.sabotage?.effect !== "vision";
    return seen ? does(mind, { action: "report", payload: {} }) : slipAway(mind);
  }
  const unseen =
    crewHere.length === 1 || (view.sabotage?.effect === "vision" && chance(random, KILLS_IN_A_DARK_CROWD));
  if (ready && crewHere.length > 0 && unseen) {
    return does(mind, { action: "kill", payload: { targetId: pick(random, crewHere) } });
  }
  if (!view.sabotage && now >= me.sabotageReadyAt + firstRefusal(mind) && chance(random, SABOTAGES)) {
    return does(mind, { action: "sabotage", payload: { type: pick(random, me.sabotages) } });
  }
  if (!ready || me.activeTask) return undefined;
  return chance(random, LIES_IN_WAIT) ? pause(mind) : slipAway(mind);
}

/** The cooldown is shared, so a partner who is a person gets time to use it first. */
function firstRefusal({ view, me }: Mind): number {
  const people = view.roster.filter(({ isBot, alive }) => alive && !isBot);
  return me.partners.some((partner) => people.some(({ id }) => id === partner.id)) ? seconds(30) : 0;
}

function slipAway(mind: Mind): Turn {
  const { me, random, now } = mind;
  if (me.moves.length === 0 || now < me.moveReadyAt) return pause(mind);
  return does(mind, { action: "move", payload: { location: pick(random, me.moves) } });
}

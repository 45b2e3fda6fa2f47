import type { Bots } from "../../../engine/game.ts";
import { seconds } from "../../../engine/time.ts";
import { BOT_NAMES } from "../content/bot-names.ts";
import type { CampusAction } from "../contract/actions.ts";
import type { CampusView } from "../contract/view.ts";
import { runErrands, stroll } from "./errands.ts";
import { fixSabotage } from "./fix.ts";
import { hunt } from "./impostor.ts";
import { attendMeeting } from "./meeting.ts";
import { does, freshMemory, type Memory, type Mind, pause, type Turn } from "./mind.ts";

/** People need a moment to read a role card or a verdict, and bots take it too. */
const SETTLING_IN = seconds(2);

/** Nothing in this folder may import the rules or their state: a bot has only its view. */
export const bots: Omit<Bots<unknown, CampusAction, CampusView, Memory>, "onDuty"> = {
  names: BOT_NAMES,
  freshMemory,
  decide(view, memory, random, now) {
    const { me, here } = view;
    if (!me || !here) throw new Error("A bot was woken without a seat.");
    return takeTurn({ view, me, here, memory, random, now });
  },
};

function takeTurn(mind: Mind): Turn {
  const { view, me, here, now } = mind;
  const errandsOnly = me.autopilot || !me.alive;
  if (view.meeting) return errandsOnly ? pause(mind) : attendMeeting(mind, view.meeting);
  if (now < (view.verdict?.at ?? view.startedAt ?? 0) + SETTLING_IN) return pause(mind);
  if (errandsOnly) return runErrands(mind) ?? pause(mind);

  if (me.role === "crew" && here.bodies.length > 0) return does(mind, { action: "report", payload: {} });
  return (
    (me.role === "impostor" ? hunt(mind) : undefined) ?? fixSabotage(mind) ?? runErrands(mind) ?? stroll(mind)
  );
}

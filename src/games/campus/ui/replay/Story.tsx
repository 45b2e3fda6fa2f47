import { minutesAndSeconds } from "../../../../client/clock.ts";
import type { Happening, Truth } from "../../contract/replay.ts";
import { SABOTAGES } from "../../contract/sabotages.ts";
import type { CampusView } from "../../contract/view.ts";
import { agoInWords, inWords } from "../meeting/words.ts";
import { isolated, labelOf, nameOf, placeOf } from "../room/who.ts";

const TRUTHS: Record<Truth, string> = { true: "True", lie: "Lie", mistaken: "Mistaken" };

function tell(view: CampusView, deed: Happening): string {
  const name = (id: string | null | undefined) => isolated(nameOf(view, id));
  switch (deed.kind) {
    case "move":
      return `${name(deed.who)} went to ${placeOf(view, deed.to)}.`;
    case "kill":
      return `${name(deed.who)} killed ${name(deed.victim)} at ${placeOf(view, deed.place)}.`;
    case "sabotage":
      return `${deed.who === null ? "The audience picked a sabotage" : `${name(deed.who)} sabotaged`}: ${SABOTAGES[deed.type].label}.`;
    case "fixed":
      return `${deed.by.map(name).join(" and ")} fixed it.`;
    case "ran-out":
      return "The sabotage ran out.";
    case "meeting": {
      const { cause } = deed;
      if (cause.kind === "alarm") return "The fire alarm forced a meeting.";
      return `${name(cause.callerId)} ${cause.kind === "report" ? `reported ${name(cause.victimId)}'s body` : "called a meeting"}.`;
    }
    case "forged":
      return `${name(deed.who)} forged the report, to show ${name(deed.target)} ${deed.look === "busy" ? "hard at work" : "only wandering"}.`;
    case "say":
      return `${isolated(labelOf(view, deed.who))}: ${inWords(view, deed.said)}${deed.said.ago === undefined ? "" : ` (${agoInWords(deed.said.ago)})`}`;
    case "spotlight":
      return `${name(deed.who)} put the spotlight on ${name(deed.target)}.`;
    case "vote":
      return `${name(deed.who)} voted to ${deed.target === "skip" ? "skip" : `eject ${name(deed.target)}`}.`;
    case "verdict":
      return deed.ejected ? `${name(deed.ejected)} was ejected.` : "Nobody was ejected.";
    case "left":
      return `${name(deed.who)} left the round.`;
  }
}

/** Newest first. */
export function Story({ view, happenings }: { view: CampusView; happenings: Happening[] }) {
  return (
    <ol class="story small" aria-label="What had happened">
      {happenings
        .map((deed, index) => {
          const truth = deed.kind === "say" ? deed.truth : undefined;
          const grave = deed.kind === "kill" || deed.kind === "sabotage";
          const turning = deed.kind === "meeting" || deed.kind === "verdict";
          return (
            <li key={index} class="row">
              <span class="when muted figures">{minutesAndSeconds(Math.floor(deed.at / 1000))}</span>
              <span
                class={`grow ${grave ? "red" : turning ? "turning" : deed.kind === "say" ? "" : "muted"}`}
              >
                {tell(view, deed)}
                {deed.kind === "say" && deed.really && (
                  <span class="red"> Really at {placeOf(view, deed.really)}.</span>
                )}
              </span>
              {truth && <span class={`truth ${truth}`}>{TRUTHS[truth]}</span>}
            </li>
          );
        })
        .reverse()}
    </ol>
  );
}

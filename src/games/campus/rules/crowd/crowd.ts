// Which rule answers which of the audience's actions.
import type { Refusal } from "../../../../engine/refusal.ts";
import type { CampusAction } from "../../contract/actions.ts";
import { callSus, nameSuspect, predictWinner } from "./predictions.ts";
import { voteOnSabotage } from "./sabotage-vote.ts";
import type { Turnout } from "./voices.ts";

export function actAsCrowd(turnout: Turnout, { action, payload }: CampusAction): Refusal | undefined {
  switch (action) {
    case "audience-prediction":
      return predictWinner(turnout, payload.prediction, payload.stake);
    case "audience-suspect":
      return nameSuspect(turnout, payload, payload.stake);
    case "audience-sus":
      return callSus(turnout, payload);
    case "audience-sabotage":
      return voteOnSabotage(turnout, payload.type);
    default:
      return undefined;
  }
}

import type { OverlayLayout } from "../../contract/stream.ts";
import type { CampusView, MeetingView } from "../../contract/view.ts";

/** As much of the audience's view as the overlay draws. */
export interface Scene
  extends Pick<
    CampusView,
    | "campus"
    | "locations"
    | "links"
    | "phase"
    | "round"
    | "roster"
    | "spectator"
    | "taskProgress"
    | "verdict"
    | "sabotage"
    | "sabotageVote"
    | "timer"
    | "winner"
    | "endReason"
    | "predictions"
    | "crowd"
  > {
  settings: Pick<CampusView["settings"], "twitchChannel" | "audienceMap" | "audienceDelaySeconds">;
  meeting: Pick<MeetingView, "caller" | "cause" | "ends" | "voted" | "chat"> | null;
}

/** What the Stream panel tells the overlay in its preview. Without a sample, it shows what is on air. */
export interface Preview {
  layout: OverlayLayout;
  sample: Scene | undefined;
}

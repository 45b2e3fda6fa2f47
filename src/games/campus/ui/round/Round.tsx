// Everything after the lobby. It is a download of its own, so that the lobby shows sooner.
import { useEffect } from "preact/hooks";
import { vibrate } from "../../../../client/phone.ts";
import type { CampusView } from "../../contract/view.ts";
import "../dial/dial.css";
import { Meeting } from "../meeting/Meeting.tsx";
import "../meeting/meeting.css";
import { streamerMode } from "../preferences.ts";
import { Header } from "./Header.tsx";
import { Mission } from "./Mission.tsx";
import { Results } from "./Results.tsx";
import { withRoleHidden } from "./role-hidden.ts";
import "../minigames/minigames.css";
import "./round.css";

const MEETING_BUZZ = [200, 100, 200];
const SABOTAGE_BUZZ = [400];

export function Round(props: { view: CampusView }) {
  const view = streamerMode.value && props.view.phase !== "results" ? withRoleHidden(props.view) : props.view;
  const { phase, meeting, sabotage, me } = view;
  // Only for what everyone is told: a buzz in the same room would give a secret away.
  useEffect(() => {
    if (me && meeting) vibrate(MEETING_BUZZ);
  }, [phase]);
  useEffect(() => {
    if (me && sabotage) vibrate(SABOTAGE_BUZZ);
  }, [sabotage?.type]);

  if (phase === "results") return <Results view={view} />;
  return (
    <div class="play">
      <Header view={view} />
      {meeting ? <Meeting view={view} meeting={meeting} /> : <Mission view={view} />}
      <p class="unseen" role="status">
        {view.feed[0]}
      </p>
    </div>
  );
}

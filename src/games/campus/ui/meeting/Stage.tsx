// Above the chat: who has the spotlight, and the faces that people are making.
import { serverNow, useReached, useSecondsUntil } from "../../../../client/clock.ts";
import type { CampusView, MeetingView, Spotlight } from "../../contract/view.ts";
import { nameOf } from "../room/who.ts";
import { EMOTES, EmoteArt } from "./Emotes.tsx";
import { useSpotlight } from "./Spotlight.tsx";

const EMOTE_SHOWN_MS = 4000;
const MOST_FACES = 3;

export function Stage({ view, meeting }: { view: CampusView; meeting: MeetingView }) {
  const lit = useSpotlight(view, meeting);
  const faces = meeting.emotes.filter(({ at }) => at + EMOTE_SHOWN_MS > serverNow()).slice(-MOST_FACES);
  useReached(faces[0] && faces[0].at + EMOTE_SHOWN_MS);
  return (
    <div class="stage small" role="status">
      {lit && <Lit view={view} lit={lit} />}
      {faces.length > 0 && (
        <p class="row faces">
          {faces.map(({ by, emote, at }) => (
            <span key={`${by} ${at}`} class="row">
              <EmoteArt emote={emote} size={28} />
              <span class="one-line">
                <bdi>{nameOf(view, by)}</bdi>{" "}
                <span class={faces.length > 1 ? "unseen" : "muted"}>{EMOTES[emote].does}</span>
              </span>
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

function Lit({ view, lit: { targetId, ends } }: { view: CampusView; lit: Spotlight }) {
  const left = useSecondsUntil(ends);
  return (
    <p class="row spotlight">
      <b class="grow one-line">
        Spotlight: only <bdi>{targetId === view.me?.id ? "you" : nameOf(view, targetId)}</bdi> can speak
      </b>
      <span class="figures" aria-hidden="true">
        {left} s
      </span>
    </p>
  );
}

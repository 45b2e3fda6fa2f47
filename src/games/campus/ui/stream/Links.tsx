// The two ways into a streamed room that don't give its code away on air.
import { useState } from "preact/hooks";
import { publicUrl } from "../../../../client/boot.ts";
import { minutesAndSeconds, useSecondsUntil } from "../../../../client/clock.ts";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import type { SavedSeat } from "../../../../client/device.ts";
import { randomId } from "../../../../client/random-id.ts";
import { ShareLink } from "../../../../client/ShareLink.tsx";
import type { Settings } from "../../contract/settings.ts";
import { DoorSetting } from "../lobby/ChoiceSetting.tsx";
import { streamerMode } from "../preferences.ts";
import { trouble } from "./own-stream.ts";

async function ask<Reply>(route: string, { code, sessionToken }: SavedSeat): Promise<Reply | undefined> {
  const answer = await postUntilAnswered<Reply>(`rooms/${route}`, {
    code,
    sessionToken,
    requestId: randomId(),
  });
  trouble.value = answer.refused?.error ?? "";
  return answer.refused ? undefined : answer.reply;
}

export function WatchLink({ seat }: { seat: SavedSeat }) {
  const [link, setLink] = useState<{ watchKey: string }>();
  return (
    <details onToggle={async () => link ?? setLink(await ask("watch-link", seat))}>
      <summary>Watch link, for viewers</summary>
      <div class="stack">
        {link && (
          <ShareLink name="Watch link" link={publicUrl(`watch/${link.watchKey}`)} text="Watch and predict:" />
        )}
        <p class="muted small">Anyone can have it. It takes no seat, and doesn't tell the room's code.</p>
      </div>
    </details>
  );
}

export function Invites({ seat, settings }: { seat: SavedSeat; settings: Settings }) {
  const [made, setMade] = useState<{ invite: string; expiresAt: number }>();
  const [count, setCount] = useState(0);
  const left = useSecondsUntil(made?.expiresAt);

  async function make() {
    const next = await ask<typeof made>("invite", seat);
    setMade(next);
    if (next) setCount((before) => before + 1);
  }

  return (
    <details>
      <summary>Single-use invites, for players</summary>
      <div class="stack small">
        <p class="muted">Each seats one person, even when the room is locked, and lasts 10 minutes.</p>
        <DoorSetting settings={settings} />
        <button type="button" onClick={make}>
          {count > 0 ? "Make another invite" : "Make an invite"}
        </button>
        {made && left > 0 && (
          <>
            <p class="figures">
              Invite {count} expires in {minutesAndSeconds(left)}.
            </p>
            <ShareLink
              key={made.invite}
              name="Single-use invite"
              link={publicUrl(`invite/${made.invite}`)}
              text="Your seat in CAMP-US, for the next 10 minutes:"
              concealed={streamerMode.value}
            />
          </>
        )}
      </div>
    </details>
  );
}

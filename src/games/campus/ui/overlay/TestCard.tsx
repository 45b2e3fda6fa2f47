import { serverNow, useSecondsUntil } from "../../../../client/clock.ts";
import { Line } from "./parts.tsx";

const BARS = ["#f2f2f2", "#8a8a8a", "#333333", "#0071e3", "#ff3b30"];

/** Its clock is the proof: a widget that has frozen, or was only a snapshot, shows it at a glance. */
export function TestCard({ channel }: { channel: string | null }) {
  const now = serverNow();
  useSecondsUntil(now - (now % 1000) + 1000);
  return (
    <section class="plate" aria-label="Test card">
      <Line look="quiet" end="Test card">
        CAMP-US
      </Line>
      <p class="clock">{new Date(now).toTimeString().slice(0, 8)}</p>
      <div class="bars">
        {BARS.map((background) => (
          <div key={background} style={{ background }} />
        ))}
      </div>
      <p>The overlay is working. The game shows here once a room is open.</p>
      {channel && <Line look="quiet">twitch.tv/{channel}</Line>}
    </section>
  );
}

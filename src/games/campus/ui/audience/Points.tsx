import { useEffect, useState } from "preact/hooks";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import type { CrowdView, Standing } from "../../contract/audience.ts";
import type { OwnPoints } from "../../contract/stream.ts";
import type { CampusView } from "../../contract/view.ts";
import { visit } from "../visit.ts";

/** Undefined until it is known, and in a room that plays for none. */
export function useOwnPoints(
  { round }: CampusView,
  { points, payout, leaders }: CrowdView,
): OwnPoints | undefined {
  const [own, setOwn] = useState<OwnPoints>();
  // A round's points are settled a moment after its result.
  useEffect(() => {
    if (!points) return;
    let wanted = true;
    void postUntilAnswered<OwnPoints>("stream/points", visit.peek()?.connection.credentials ?? {}).then(
      (answer) => wanted && !answer.refused && setOwn(answer.reply),
    );
    return () => {
      wanted = false;
    };
  }, [round, points, payout?.settled, JSON.stringify(leaders)]);
  return points ? own : undefined;
}

export function Points({
  own,
  crowd: { payout, leaders, refunded },
}: {
  own: OwnPoints | undefined;
  crowd: CrowdView;
}) {
  const list = (title: string, standings: Standing[], sign = "") =>
    standings.length > 0 && (
      <>
        <p class="micro">{title}</p>
        <ol aria-label={title}>
          {standings.map(({ name, points }, index) => (
            <li key={index} class="row spread">
              <span class="one-line">
                <bdi>{name}</bdi>
                {name === own?.name && <span class="muted"> you</span>}
              </span>
              <span class="closing">
                {sign}
                {points.toLocaleString("en")}
              </span>
            </li>
          ))}
        </ol>
      </>
    );

  return (
    <section class="panel stack small figures" aria-label="Points">
      <div class="row spread">
        <h2>Your points</h2>
        <b>{own?.points.toLocaleString("en")}</b>
      </div>
      <p class="muted">{own && `You play as ${own.name}. `}Points are free, and buy nothing.</p>
      {refunded > 0 && <p>That round paid no points. Every stake is returned.</p>}
      {list("This round's winners", payout?.winners ?? [], "+")}
      {list("Leaderboard", leaders)}
    </section>
  );
}

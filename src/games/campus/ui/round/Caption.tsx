import type { CampusView, Here, Me } from "../../contract/view.ts";
import { myId, placeOf, plural } from "../room/who.ts";
import { destination } from "./walk.ts";

/** Where you are and who is with you. It stays in one place and one size, next to the map. */
export function Caption({ view }: { view: CampusView }) {
  const { me, here, settings } = view;
  if (!me || !here) {
    const late = settings.audienceMap !== "live" && settings.audienceDelaySeconds > 0;
    return (
      <div class="grow small">
        <p class="one-line">
          <b>{myId() ? "You play from the next round" : "You are watching"}</b>
        </p>
        <p class="muted one-line">
          {late ? `The map runs ${settings.audienceDelaySeconds} s late` : "The map is live"}
        </p>
      </div>
    );
  }
  const goal = destination.value;
  return (
    <div class="grow small" aria-live="polite">
      <p class="one-line">
        <b>{placeOf(view, me.location)}</b>
        {!me.alive && <span class="muted"> · ghost</span>}
        {goal && <span class="muted"> · to {view.locations.find(({ id }) => id === goal)?.short}</span>}
      </p>
      <p class="company">
        {here.bodies.map(({ id, name }) => (
          <b key={id} class="red">
            x <bdi>{name}</bdi>'s body.{" "}
          </b>
        ))}
        <Company here={here} me={me} />
      </p>
    </div>
  );
}

function Company({ here: { players, busy }, me }: { here: Here; me: Me }) {
  if (players.length === 0) return <span class="muted">Nobody else is here.</span>;
  if (players.some(({ id }) => id === null)) return <>{plural(players.length, "other")} here, in the dark.</>;
  return (
    <>
      <span class="muted">{players.length} here: </span>
      {players.map(({ id, name }, index) => (
        <span key={id}>
          {index > 0 && ", "}
          <bdi>{name}</bdi>
          {me.partners.some((partner) => partner.id === id) ? (
            <span class="muted"> (partner)</span>
          ) : (
            id && busy.includes(id) && <span class="muted"> (busy)</span>
          )}
        </span>
      ))}
    </>
  );
}

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../../client/Sheet.tsx";
import { plural } from "../../contract/plural.ts";
import type { CampusView, Here, Me } from "../../contract/view.ts";
import { myId, nameOf, placeOf } from "../room/who.ts";
import { destination } from "./walk.ts";

interface Props {
  view: CampusView;
  me: Me;
  here: Here;
}

/** Where you are and who is with you. It keeps one size, next to the map, and a tap shows all of it. */
export function Caption({ view }: { view: CampusView }) {
  const { me, here } = view;
  const [open, setOpen] = useState(false);
  if (!me || !here) return <WatchersCaption view={view} />;
  const goal = view.locations.find(({ id }) => id === destination.value);
  const standing = me.alive ? (me.role ?? "role hidden") : `${me.role ?? "a"} ghost`;
  return (
    <>
      <button
        type="button"
        class="whereabouts grow small"
        aria-haspopup="dialog"
        aria-live="polite"
        onClick={() => setOpen(true)}
      >
        <span class="one-line">
          <b>{placeOf(view, me.location)}</b>
          {here.cameraLive && <span class="red"> · camera live</span>}
          <span class="muted"> · {goal ? `to ${goal.short}` : standing}</span>
        </span>
        <span class="company">
          <Company view={view} me={me} here={here} />
        </span>
      </button>
      {open && (
        <Sheet title={`Here at ${placeOf(view, me.location)}`} onClose={() => setOpen(false)}>
          <p>
            <Company view={view} me={me} here={here} />
          </p>
        </Sheet>
      )}
    </>
  );
}

function WatchersCaption({ view: { settings } }: { view: CampusView }) {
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

function Company(props: Props) {
  const { view, me, here } = props;
  return (
    <>
      {here.bodies.map(({ id, name }) => {
        const kill = me.sightings.find((seen) => seen.kind === "kill" && seen.victim === id);
        const killer = kill?.kind === "kill" && kill.who !== me.id ? nameOf(view, kill.who) : undefined;
        return (
          <b key={id} class="red">
            x{" "}
            {killer ? (
              <>
                <bdi>{killer}</bdi> killed
              </>
            ) : (
              "Body of"
            )}{" "}
            <bdi>{name}</bdi>.{" "}
          </b>
        );
      })}
      <Living {...props} />
    </>
  );
}

function Living({ here: { players, busy, blind, needsPartner }, me }: Props) {
  if (me.blind) return <span class="red">You can't see the room.</span>;
  if (players.length === 0) return <span class="muted">Nobody else is here.</span>;
  if (players.some(({ id }) => id === null)) return <>{plural(players.length, "other")} here, in the dark.</>;
  return (
    <>
      <span class="muted">{players.length}&nbsp;here: </span>
      {players.map(({ id, name }, index) => {
        const doing =
          id &&
          (blind.includes(id)
            ? "blind"
            : needsPartner?.id === id
              ? "needs help"
              : busy.includes(id) && "busy");
        const tag = me.partners.some((partner) => partner.id === id) ? "partner" : doing;
        return (
          <Fragment key={id}>
            <span class="unbroken">
              <bdi>{name}</bdi>
              {tag && <span class="muted"> ({tag})</span>}
              {index < players.length - 1 && ","}
            </span>{" "}
          </Fragment>
        );
      })}
    </>
  );
}

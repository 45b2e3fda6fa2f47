// Streamer mode. The screen is drawn from a view that reads the same for crew and impostor, and only a held
// button shows the role.
import { useState } from "preact/hooks";
import { useSecondsUntil } from "../../../../client/clock.ts";
import { SABOTAGE_TYPES } from "../../contract/sabotages.ts";
import type { CampusView, Me } from "../../contract/view.ts";
import { visit } from "../visit.ts";
import { roleInWords } from "./Errands.tsx";

const SOMEONE = { id: null, name: "Someone" };

/** A null `role` is what tells a screen that it is hidden. */
export function withRoleHidden(view: CampusView): CampusView {
  const { me, here } = view;
  if (!me || !here) return view;
  const ours = (id: string | null) => id === me.id || me.partners.some((partner) => partner.id === id);
  const hidden: Me = {
    ...me,
    role: null,
    partners: [],
    killReadyAt: 0,
    sabotageReadyAt: 0,
    sabotages: [...SABOTAGE_TYPES],
    sightings: me.sightings.filter((seen) => seen.kind !== "kill" || !ours(seen.who)),
  };
  if (!me.alive || view.sabotage?.effect !== "vision") return { ...view, me: hidden };
  // Only an impostor sees in the dark.
  const unlit = <Place extends { players: unknown[] }>(place: Place) => ({
    ...place,
    players: place.players.map(() => SOMEONE),
  });
  return {
    ...view,
    here: { ...unlit(here), busy: [], blind: [], needsPartner: here.needsPartner && SOMEONE },
    me: {
      ...hidden,
      screens: me.screens.map(unlit),
      dualAuth: me.dualAuth && { ...me.dualAuth, partnerId: null },
    },
  };
}

export const trueView = (): CampusView | undefined => visit.value?.connection.view.value;

export function HoldForRole() {
  const [held, setHeld] = useState(false);
  const me = trueView()?.me;
  const release = () => setHeld(false);
  return (
    <>
      <button
        type="button"
        class="hold small"
        data-repeats
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onBlur={release}
        onKeyDown={({ key }) => setHeld(key === " " || key === "Enter")}
        onKeyUp={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        Hold for role
      </button>
      {held && me && <Peek me={me} />}
    </>
  );
}

function Peek({ me }: { me: Me }) {
  const inWords = (wait: number) => (wait > 0 ? `in ${wait} s` : "ready");
  const kill = inWords(useSecondsUntil(me.killReadyAt));
  const sabotage = inWords(useSecondsUntil(me.sabotageReadyAt));
  return (
    <div class="peek panel" role="alert">
      <p class="headline">{roleInWords(me)}</p>
      {me.alive && (
        <p class="figures">
          {me.role === "impostor"
            ? `Kill ${kill}. Sabotage ${sabotage}.`
            : "Kill and Sabotage do nothing for you."}
        </p>
      )}
    </div>
  );
}

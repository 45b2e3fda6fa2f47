import { useEffect, useRef } from "preact/hooks";
import type { CampusView, Me } from "../../contract/view.ts";
import { Dial } from "../dial/Dial.tsx";
import { Predictions } from "../room/Predictions.tsx";
import { RoomMenu } from "../room/RoomMenu.tsx";
import { Actions, Moves } from "./Actions.tsx";
import { Caption } from "./Caption.tsx";
import { Cards } from "./Cards.tsx";
import { Errands } from "./Errands.tsx";
import { RadarTag, useHandsOn } from "./HandsOn.tsx";
import { Timer } from "./Header.tsx";
import { Hint } from "./Hint.tsx";
import { Notes } from "./Notes.tsx";
import { Feed, Players, ProgressBar, SabotageAlert } from "./panels.tsx";
import { ThumbRow } from "./ThumbRow.tsx";
import { VerdictDetails } from "./Verdict.tsx";
import { useWalking } from "./walk.ts";

export function Mission({ view }: { view: CampusView }) {
  const { me, sabotage, sabotageVote, verdict } = view;
  const handsOn = useHandsOn(view);
  const alarmed = Boolean(me?.alive && view.here?.bodies.length);
  const sidebar = useRef<HTMLElement>(null);
  useEffect(() => {
    if (sabotage || sabotageVote) sidebar.current?.scrollTo(0, 0);
  }, [sabotage?.type, sabotageVote?.ends]);

  return (
    <main class={me ? "mission" : "mission watching"}>
      <section class={handsOn && alarmed ? "face alert" : "face"} aria-label="Campus map">
        {handsOn && alarmed && <p class="face-tag grave">x A body is here</p>}
        {handsOn ?? (
          <Cards view={view}>
            <Dial view={view} />
            {me?.radar && <RadarTag until={me.radar.until} />}
          </Cards>
        )}
      </section>
      <div class="caption row">
        <Caption view={view} />
        <RoomMenu
          label={me?.alive ? "Actions" : "Menu"}
          view={view}
          top={(close) => me?.alive && <Actions view={view} me={me} onDone={close} />}
        />
      </div>
      {me && <ThumbRow view={view} me={me} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to */}
      <section class="sidebar" aria-label="Round" tabIndex={0} ref={sidebar}>
        <ProgressBar view={view} />
        {sabotage && <SabotageAlert sabotage={sabotage} />}
        {me && sabotageVote && (
          <section class="panel alert small row spread">
            <h2>The audience is picking a sabotage</h2>
            <Timer ends={sabotageVote.ends} label="Time until the sabotage" />
          </section>
        )}
        {me ? <Mine view={view} me={me} /> : <Predictions view={view} />}
        <Players view={view} />
        {verdict && (
          <section class="panel stack">
            <h2>Last vote</h2>
            <VerdictDetails view={view} verdict={verdict} />
          </section>
        )}
        <Feed lines={view.feed} />
        {me && <Predictions view={view} />}
      </section>
    </main>
  );
}

function Mine({ view, me }: { view: CampusView; me: Me }) {
  useWalking(view, me);
  return (
    <>
      <Notes view={view} me={me} />
      <Hint view={view} me={me} />
      <Errands view={view} me={me} />
      <section class="panel stack">
        <h2>Moves and actions</h2>
        {me.alive && <Actions view={view} me={me} />}
        <Moves view={view} me={me} />
      </section>
    </>
  );
}

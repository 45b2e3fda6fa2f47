import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useReached } from "../../../../client/clock.ts";
import type { OverlayLayout, Panel } from "../../contract/stream.ts";
import {
  Answers,
  Leaders,
  Prompt,
  SabotageVote,
  Sus,
  Suspects,
  WatchLink,
  WhoWins,
  Winners,
} from "./crowd.tsx";
import { picture } from "./feed.ts";
import { MapPlate } from "./MapPlate.tsx";
import { Ejection, Sabotage, Status, Talk } from "./round.tsx";
import type { Scene } from "./scene.ts";
import { TestCard } from "./TestCard.tsx";

const EJECTION_SHOWN_MS = 8000;
const SHRINK_BY = 0.05;
/** Only a frame that is nearly square needs less than 1. */
const SMALLEST = 0.6;

export function Overlay() {
  if (!picture.value) return null;
  const { layout, scene, channel, watchKey } = picture.value;
  return (
    <Frame layout={layout} crowding={scene?.roster.length}>
      {scene ? <Plates scene={scene} layout={layout} watchKey={watchKey} /> : <TestCard channel={channel} />}
    </Frame>
  );
}

/** Stacks plates from the corner, and gives up some of the scale rather than let one fall off the picture. */
function Frame(props: { layout: OverlayLayout; crowding: number | undefined; children: ComponentChildren }) {
  const { corner, scale, hidden } = props.layout;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let size = scale;
    const spills = (plate: Element) => {
      const { left, top, right, bottom } = plate.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    // It only shrinks, until the layout or the table changes, so that the picture doesn't breathe.
    const shrink = () => {
      element.style.setProperty("--scale", String(size));
      while (size > SMALLEST && [...element.children].some(spills)) {
        size = Math.round((size - SHRINK_BY) * 100) / 100;
        element.style.setProperty("--scale", String(size));
      }
    };
    const refit = () => {
      size = scale;
      shrink();
    };
    const changes = new MutationObserver(shrink);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    shrink();
    return () => {
      changes.disconnect();
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [corner, scale, hidden.join(), props.crowding]);
  return (
    <div class={`frame ${corner.replace("-", " ")}`} ref={frame}>
      {props.children}
    </div>
  );
}

function Plates({
  scene,
  layout,
  watchKey,
}: {
  scene: Scene;
  layout: OverlayLayout;
  watchKey: string | undefined;
}) {
  const { phase, meeting, verdict } = scene;
  const shows = (panel: Panel) => !layout.hidden.includes(panel);
  const ejection = !useReached(verdict && verdict.at + EJECTION_SHOWN_MS) && !meeting ? verdict : null;
  const between = phase === "lobby" || phase === "results";
  return (
    <>
      <Status scene={scene} progress={shows("progress")} />
      {ejection && <Ejection scene={scene} verdict={ejection} />}
      <SabotageVote scene={scene} />
      {shows("prompt") && <Prompt scene={scene} />}
      <Winners scene={scene} />
      {shows("map") && phase === "mission" && !ejection && <MapPlate scene={scene} />}
      <Sabotage scene={scene} />
      {shows("sus") && <Sus scene={scene} />}
      {shows("talk") && <Talk scene={scene} language={layout.language} />}
      {shows("suspects") && <Suspects scene={scene} shares={shows("predictions")} />}
      {shows("predictions") && <WhoWins scene={scene} />}
      {shows("leaders") && between && <Leaders scene={scene} />}
      {shows("watch") && <WatchLink watchKey={watchKey} />}
      <Answers scene={scene} />
    </>
  );
}

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSettling } from "../../../../client/settle.ts";
import type { CampusView, MapView } from "../../contract/view.ts";
import { destination, walkTo } from "../round/walk.ts";
import { FIX_RING_GAP, layOut, type PlacedDisc, pathData } from "./layout.ts";
import { type Marks, marksOf } from "./marks.ts";

const TOUCH_MARGIN = 8;

/** The face's size, and a new object whenever that or the font changes. */
function useFace() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const face = element.current;
    if (!face) return;
    const measure = () => setSize({ width: face.clientWidth, height: face.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(face);
    document.fonts.addEventListener("loadingdone", measure);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, []);
  return { element, size };
}

function drawDial(map: MapView, size: { width: number; height: number }) {
  if (size.width === 0) return { radius: 0, discs: [], paths: [] };
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `12px ${getComputedStyle(document.body).fontFamily}`;
  const layout = layOut(map, {
    ...size,
    measure: (text) => context?.measureText(text).width ?? text.length * 7,
  });
  const paths = layout.paths.map(({ ends, points }) => ({ ends, d: pathData(points) }));
  return { ...layout, paths };
}

export function Dial({ view }: { view: CampusView }) {
  const { location = "", moves = [] } = view.me ?? {};
  return (
    <DialFace
      map={view}
      marksOf={(id) => ({ ...marksOf(view, id), goal: destination.value === id })}
      isLit={(ends) => ends.includes(location) && ends.some((end) => moves.includes(end))}
      onTap={view.me ? walkTo : undefined}
    />
  );
}

interface FaceProps {
  map: MapView;
  marksOf(place: string): Marks;
  isLit(ends: string[]): boolean;
  onTap?(place: string): void;
}

export function DialFace({ map, marksOf, isLit, onTap }: FaceProps) {
  const { element, size } = useFace();
  // It comes back when a minigame ends, perhaps under a thumb.
  const settling = useSettling();
  const { radius, discs, paths } = useMemo(() => drawDial(map, size), [map.links, size]);
  const places = discs.map((disc) => ({ ...disc, marks: marksOf(disc.id) }));
  const pathsWhere = (lit: boolean) =>
    paths.flatMap(({ ends, d }) => (isLit(ends) === lit ? d : [])).join("");
  const touch = radius + TOUCH_MARGIN;

  return (
    <div class={`dial ${settling}`} ref={element}>
      <svg width={size.width} height={size.height} aria-hidden="true">
        <path class="path" d={pathsWhere(false)} />
        <path class="path lit" d={pathsWhere(true)} />
        {places.map((place) => (
          <Place key={place.id} {...place} radius={radius} />
        ))}
        {places.map(
          ({ id, label, marks }) =>
            label && (
              <text
                key={id}
                class={marks.errand || marks.mine ? "label bright" : "label"}
                x={label.x + label.width / 2}
                y={label.y + 11}
              >
                {label.text}
              </text>
            ),
        )}
      </svg>
      {places.map(({ id, x, y, marks }) => {
        const style = {
          left: `${x - touch}px`,
          top: `${y - touch}px`,
          width: `${2 * touch}px`,
          height: `${2 * touch}px`,
        };
        return onTap ? (
          <button key={id} type="button" style={style} aria-label={marks.spoken} onClick={() => onTap(id)} />
        ) : (
          <span key={id} role="img" style={style} aria-label={marks.spoken} />
        );
      })}
    </div>
  );
}

function Place({ x, y, marks, radius }: PlacedDisc & { marks: Marks; radius: number }) {
  const { mine, open, goal, errand, fix, heads, bodies, note, danger } = marks;
  const words = marks.words ?? [
    ...(mine ? ["you"] : []),
    ...(heads > 0 ? [mine ? `+${heads}` : String(heads)] : []),
  ];
  const corner = Math.round(radius * 0.74);
  const state = mine ? "mine" : goal ? "goal" : open ? "open" : "";
  return (
    <g class={`place ${state}`}>
      <g transform={`translate(${x} ${y})`}>
        {fix && <circle class="fix-ring" r={radius + FIX_RING_GAP} />}
        <circle class="disc" r={radius} />
        {words.map((word, index) => (
          <text key={index} y={words.length > 1 ? 13 * index - 2 : 4.5}>
            {word}
          </text>
        ))}
        {words.length === 0 && (fix || note) && (
          <text class={fix ? "fix-word" : "note"} y={4.5}>
            {fix ? "Fix" : note}
          </text>
        )}
        {danger && (
          <g class="body-mark" transform={`translate(${corner + 3} ${-corner - 2})`}>
            <rect x={-7} y={-7} width={14} height={14} />
            <text y={5}>!</text>
          </g>
        )}
        {errand && <path class="errand-mark" d={`M${corner} ${-corner - 7}l7 7-7 7-7-7z`} />}
        {bodies > 0 && (
          <g class="body-mark" transform={`translate(${-corner - 3} ${-corner - 2})`}>
            <circle r={8} />
            <text y={4}>x</text>
          </g>
        )}
      </g>
    </g>
  );
}

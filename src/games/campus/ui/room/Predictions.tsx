import { signal } from "@preact/signals";
import { useSecondsUntil } from "../../../../client/clock.ts";
import type { CampusView, Role } from "../../contract/view.ts";
import { act, visit } from "../visit.ts";

const SIDES = [
  ["crew", "Crew"],
  ["impostor", "Impostors"],
] as const;

/** The server keeps no view for each watcher, so the tab remembers its own pick, and which round it was for. */
const picked = signal<{ for: string; side: Role } | undefined>(history.state?.picked);

export function Predictions({ view }: { view: CampusView }) {
  const { predictions, phase } = view;
  const left = useSecondsUntil(predictions.closesAt);
  const open = phase === "lobby" || left > 0;
  const watching = !visit.value?.seat;
  const round = `${view.code} ${phase === "lobby" ? view.round + 1 : view.round}`;
  if (!watching && predictions.total === 0) return null;

  async function predict(side: Role) {
    if (!(await act("audience-prediction", { prediction: side }))) return;
    picked.value = { for: round, side };
    history.replaceState({ ...history.state, picked: picked.value }, "");
  }

  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>Who wins?</h2>
        <span class="muted small figures">
          {!watching ? "The audience says" : !open ? "Closed" : left ? `Closes in ${left} s` : "Open"}
        </span>
      </div>
      <div class="even small figures">
        {SIDES.map(([side, label]) =>
          watching ? (
            <button
              key={side}
              type="button"
              disabled={!open}
              aria-pressed={picked.value?.for === round && picked.value.side === side}
              onClick={() => predict(side)}
            >
              {label} {predictions[side]}
            </button>
          ) : (
            <p key={side}>
              {label} <b>{predictions[side]}</b>
            </p>
          ),
        )}
      </div>
    </section>
  );
}

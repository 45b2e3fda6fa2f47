// What is urgent. Each button keeps its spot for the whole round, and is only ever switched on and off.
import { useEffect, useState } from "preact/hooks";
import { useSecondsUntil } from "../../../../client/clock.ts";
import { Sheet } from "../../../../client/Sheet.tsx";
import type { CampusView, Me, Named } from "../../contract/view.ts";
import { act } from "../visit.ts";
import { walkTo } from "./walk.ts";

interface Props {
  view: CampusView;
  me: Me;
}

export function ThumbRow(props: Props) {
  const { view, me } = props;
  return (
    <section
      class={me.role === "impostor" ? "thumb armed figures" : "thumb figures"}
      aria-label="Urgent actions"
    >
      <button
        type="button"
        class="danger"
        disabled={!me.alive || !view.here?.bodies.length}
        onClick={() => act("report", {})}
      >
        Report
      </button>
      <FixButton {...props} />
      {me.role === "impostor" && <KillButton {...props} />}
      <ErrandButton {...props} />
    </section>
  );
}

function FixButton({ view: { sabotage, here }, me }: Props) {
  const held = useSecondsUntil(here?.fixPress?.until);
  const mine = held > 0 && here?.fixPress?.mine;
  const atFixPoint = me.alive && sabotage?.fixAt === me.location;
  return (
    <button
      type="button"
      class="danger"
      disabled={!atFixPoint || mine}
      onClick={() => {
        walkTo(null);
        void act("fix-sabotage", {});
      }}
    >
      Fix
      {atFixPoint && held > 0 && <small>{mine ? "1 of 2" : "now!"}</small>}
    </button>
  );
}

function KillButton({ view, me }: Props) {
  const wait = useSecondsUntil(me.killReadyAt);
  // The list is fixed when it opens, so that nobody slides under the thumb as people come and go.
  const [choices, setChoices] = useState<Named[]>();
  const targets = (view.here?.players ?? []).flatMap(({ id, name }) =>
    id && !me.partners.some((partner) => partner.id === id) ? [{ id, name }] : [],
  );
  const [only] = targets.length === 1 ? targets : [];

  function kill({ id }: Named) {
    setChoices(undefined);
    void act("kill", { targetId: id });
  }

  return (
    <>
      <button
        type="button"
        class="danger"
        disabled={!me.alive || wait > 0 || targets.length === 0}
        onClick={() => (only ? kill(only) : setChoices(targets))}
      >
        Kill
        {me.alive && (wait > 0 || only) && (
          <small class="one-line">{wait > 0 ? `${wait} s` : only?.name}</small>
        )}
      </button>
      {choices && (
        <Sheet title="Kill whom?" onClose={() => setChoices(undefined)}>
          <p class="muted small">
            {view.sabotage?.effect === "vision"
              ? "It is dark: nobody will see who did it."
              : "Everyone here will see you."}
          </p>
          <div class="pairs">
            {choices.map((choice) => (
              <button
                key={choice.id}
                type="button"
                class="danger one-line"
                disabled={!targets.some(({ id }) => id === choice.id)}
                onClick={() => kill(choice)}
              >
                {choice.name}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

function ErrandButton({ view, me }: Props) {
  const { activeTask, autopilot } = me;
  const wait = useSecondsUntil(activeTask?.readyAt);
  const [sent, setSent] = useState<{ readyAt: number; failed?: boolean }>();
  const task = me.tasks.find(({ id, location }) =>
    activeTask ? id === activeTask.id : location === me.location,
  );
  const jammed = view.sabotage?.effect === "no-tasks";

  async function finish({ id, readyAt }: { id: string; readyAt: number }) {
    setSent({ readyAt });
    if (!(await act("complete-task", { taskId: id }))) setSent({ readyAt, failed: true });
  }

  // A stop finishes by itself once its time is up. If that fails, the button offers it.
  useEffect(() => {
    if (activeTask && wait === 0 && !autopilot && sent?.readyAt !== activeTask.readyAt)
      void finish(activeTask);
  });

  const stuck = activeTask && sent?.readyAt === activeTask.readyAt && sent.failed;
  const working = activeTask && !stuck;
  const label = !task
    ? "No errand here"
    : jammed
      ? "Jammed"
      : stuck
        ? "Finish"
        : working
          ? `Working ${wait || 1} s`
          : "Start";
  return (
    <button
      type="button"
      class={working ? "working" : "primary"}
      disabled={!task || jammed || Boolean(working)}
      onClick={() => {
        walkTo(null);
        if (activeTask) void finish(activeTask);
        else if (task) void act("start-task", { taskId: task.id });
      }}
    >
      {label}
      {task && <small class="one-line">{task.label.replace(/^.*?: /, "")}</small>}
    </button>
  );
}

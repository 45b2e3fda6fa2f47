import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";
import { CAMPUSES } from "../content/campuses.ts";

test("a stop is started, waited out and finished, and then the errand moves on", () => {
  const { crew, wait } = startRound({ settings: { minigames: false } });
  const [ada] = crew;
  const task = ada.me.tasks.find(({ location }) => location !== "uba-park");
  const payload = { taskId: task.id };
  expect(() => ada.do("start-task", payload)).toThrow("wrong-place");
  ada.walkTo(task.location);
  expect(() => ada.do("complete-task", payload)).toThrow("not-started");
  ada.do("start-task", payload);
  wait(seconds(4) - 1);
  expect(() => ada.do("complete-task", payload)).toThrow("too-soon");
  wait(1);
  ada.do("complete-task", payload);
  const next = ada.me.tasks.find(({ id }) => id === task.id);
  expect([next.stop, ada.me.activeTask]).toEqual([2, null]);
  expect(next.location).not.toBe(task.location);
});

test("walking off abandons a stop", () => {
  const { crew, wait } = startRound();
  const [ada] = crew;
  const [{ id: taskId, location }] = ada.me.tasks;
  ada.walkTo(location);
  ada.do("start-task", { taskId });
  wait(seconds(10));
  ada.walkTo(ada.me.moves[0]);
  ada.walkTo(location);
  expect(() => ada.do("complete-task", { taskId })).toThrow("not-started");
});

test.each(CAMPUSES.flatMap(({ id }) => [1, 2, 5, 8].map((stops) => [id, stops])))(
  "on %s an errand can have %i stops, each at another place",
  (campus, stopsPerTask) => {
    const { crew } = startRound({
      campus,
      settings: { stopsPerTask, tasksPerPlayer: 8, moveSeconds: 0, taskSeconds: 0 },
    });
    const places = {};
    for (let task = crew[0].me.tasks[0]; task; task = crew[0].me.tasks[0]) {
      places[task.id] = [...(places[task.id] ?? []), task.location];
      crew[0].doStop();
    }
    expect(Object.values(places).map((list) => [list.length, new Set(list).size])).toEqual(
      Array(8).fill([stopsPerTask, stopsPerTask]),
    );
  },
);

test("a faked errand looks the same and counts for nothing", () => {
  const { impostor, crew } = startRound({ settings: { taskBar: "live", stopsPerTask: 2 } });
  const [{ id: taskId, location }] = impostor.me.tasks;
  for (const player of [crew[0], impostor]) player.walkTo(location);
  impostor.do("start-task", { taskId });
  expect(crew[0].view().here.busy).toEqual([impostor.id]);
  impostor.walkTo(impostor.me.moves[0]);
  impostor.doErrands();
  expect(impostor.view().taskProgress).toEqual({ done: 0, total: 5 * 3 * 2 });
});

test.each([
  ["live", [1, 1, 1]],
  ["steps", [0, 1, 1]],
  ["meetings", [0, 0, 1]],
])("the task bar set to %s", (taskBar, expected) => {
  const { crew, audience, wait, now } = startRound({ settings: { taskBar } });
  const done = () => audience().taskProgress.done;
  crew[0].doStop();
  const shown = [done()];
  wait(seconds(20) - now());
  shown.push(done());
  crew[0].do("meeting");
  expect([...shown, done()]).toEqual(expected);
});

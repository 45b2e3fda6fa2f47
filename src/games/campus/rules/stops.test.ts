import { describe, expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";
import { solve } from "../bots/hands.ts";
import { findCampus } from "../content/campuses.ts";
import { CUES } from "../content/minigames.ts";

function atAPuzzle(settings = {}) {
  const scene = startRound({ settings });
  const [ada] = scene.crew;
  const [{ id: taskId, location }] = ada.me.tasks;
  ada.walkTo(location);
  ada.do("start-task", { taskId });
  const { puzzle } = ada.me.activeTask;
  const right = puzzle && { taskId, puzzleId: puzzle.id, answer: solve(puzzle) };
  return { ...scene, ada, taskId, puzzle, right };
}

describe("a minigame", () => {
  test("that isn't played leaves a queue two and a half times as long", () => {
    const { ada, taskId, wait, now } = atAPuzzle();
    expect(ada.me.activeTask.readyAt - now()).toBe(seconds(10));
    wait(seconds(10) - 1);
    expect(() => ada.do("complete-task", { taskId })).toThrow("too-soon");
    wait(1);
    ada.do("complete-task", { taskId });
    expect(ada.me.tasks[0].stop).toBe(2);
  });

  test("mostly suits its stop's words or its place, and is never the same twice running", () => {
    const {
      crew: [ada],
      wait,
    } = startRound({
      settings: { tasksPerPlayer: 8, moveSeconds: 0, taskSeconds: 0.1, dualAuth: false, spyware: false },
    });
    const met = [];
    for (let task = ada.me.tasks[0]; task; task = ada.me.tasks[0]) {
      ada.walkTo(task.location);
      ada.do("start-task", { taskId: task.id });
      const { game } = ada.me.activeTask.puzzle;
      const cued = CUES.some(([it, cue]) => it === game && cue.test(task.label));
      met.push({ game, suits: cued || findCampus("unilag").stations[task.location].includes(game) });
      wait(250);
      ada.do("complete-task", { taskId: task.id });
    }
    expect(met.filter(({ game }, index) => game === met[index - 1]?.game)).toEqual([]);
    expect(met.filter(({ suits }) => suits).length).toBeGreaterThan(0.85 * met.length);
  });

  test("answered early, it ends the stop after taskSeconds and no sooner", () => {
    const { ada, taskId, right, wait, now } = atAPuzzle();
    ada.do("answer-task", right);
    expect(ada.me.activeTask).toEqual({ id: taskId, startedAt: now(), readyAt: now() + seconds(4) });
    expect(() => ada.do("complete-task", { taskId })).toThrow("too-soon");
    wait(seconds(4));
    ada.do("complete-task", { taskId });
    expect(ada.me.tasks[0].stop).toBe(2);
  });

  test("answered later, it ends the stop there and then", () => {
    const { ada, right, wait } = atAPuzzle();
    wait(seconds(6));
    ada.do("answer-task", right);
    expect([ada.me.tasks[0].stop, ada.me.activeTask]).toEqual([2, null]);
  });

  test("a wrong answer is refused, and so is a right one that is sent again", () => {
    const { ada, taskId, right } = atAPuzzle();
    expect(() => ada.do("answer-task", { ...right, answer: [999] })).toThrow("wrong-answer");
    expect(() => ada.do("answer-task", { ...right, answer: Array(13).fill(1) })).toThrow("bad-input");
    ada.do("answer-task", right);
    expect(() => ada.do("answer-task", right)).toThrow("stale-answer");
    ada.do("step-away");
    ada.do("start-task", { taskId });
    expect(() => ada.do("answer-task", right)).toThrow("stale-answer");
  });

  test.each([{ minigames: false }, { taskSeconds: 0 }])("there is none with %o", (settings) => {
    const { ada, puzzle, now } = atAPuzzle(settings);
    expect([puzzle, ada.me.activeTask.readyAt - now()]).toEqual([
      undefined,
      seconds(settings.taskSeconds ?? 4),
    ]);
  });
});

const SHORT = { tasksPerPlayer: 1, stopsPerTask: 3, killCooldownSeconds: 0 };

test("each player has one Dual-Auth and one Spyware, unless they are switched off", () => {
  const twistsOf = (settings) => {
    const [ada] = startRound({ settings: { ...settings, taskSeconds: 0, moveSeconds: 0 } }).crew;
    const met = [];
    for (; ada.me.tasks.length > 0; ada.doStop()) met.push(ada.me.tasks[0].twist);
    return met.filter(Boolean).sort();
  };
  expect(twistsOf({})).toEqual(["dual-auth", "spyware"]);
  expect(twistsOf({ dualAuth: false })).toEqual(["spyware"]);
  expect(twistsOf({ spyware: false, stopsPerTask: 1 })).toEqual(["dual-auth"]);
});

describe("Spyware", () => {
  function uploading() {
    const scene = startRound({ settings: SHORT });
    const [ada, bolu] = scene.crew;
    const { id: taskId, location } = ada.reach("spyware");
    bolu.walkTo(location);
    ada.do("start-task", { taskId });
    return { ...scene, ada, bolu, taskId, location };
  }

  test("withholds the room, and keeps no record of what happens in it", () => {
    const { ada, bolu, impostor, location } = uploading();
    const before = ada.view();
    expect([before.me.blind, before.here.players]).toEqual([true, []]);
    impostor.walkTo(location);
    expect(impostor.view().here.blind).toEqual([ada.id]);
    impostor.kill(bolu);
    expect(ada.view().me.sightings).toEqual(before.me.sightings);
    expect(ada.view().here).toEqual(before.here);
    expect(() => ada.do("report")).toThrow("blind");

    ada.do("step-away");
    expect(ada.me.sightings.at(-1)).toMatchObject({ kind: "looked", with: [impostor.id], bodies: [bolu.id] });
    ada.do("report");
  });

  test("ends by waiting, and tells a victim who it was", () => {
    const done = uploading();
    done.wait(seconds(8));
    done.ada.do("complete-task", { taskId: done.taskId });
    expect(done.ada.view().here.players).toContainEqual({ id: done.bolu.id, name: done.bolu.name });

    const { ada, impostor, location } = uploading();
    impostor.walkTo(location);
    impostor.kill(ada);
    expect(ada.me.sightings.at(-1)).toMatchObject({ kind: "kill", who: impostor.id });
  });
});

describe("Critical Intel", () => {
  function radarsAfterErrands(settings, rounds) {
    const radars = [];
    let errands = 0;
    for (let seed = 0; seed < rounds; seed++) {
      const fast = { taskSeconds: 0, moveSeconds: 0, tasksPerPlayer: 8, stopsPerTask: 1, ...settings };
      const scene = startRound({ players: 10, seed: `intel ${seed}`, settings: fast });
      for (const player of [...scene.impostors, ...scene.crew.slice(1)]) {
        for (; player.me.tasks.length > 0; errands++) {
          const before = player.me.radar?.until;
          scene.wait(1);
          player.doStop();
          if (player.me.radar?.until !== before) radars.push({ ...scene, player, radar: player.me.radar });
        }
      }
    }
    return { radars, errands };
  }

  test("comes with one finished errand in twenty, to either side, has no names, and is brief", () => {
    const { radars, errands } = radarsAfterErrands({}, 30);
    expect(radars.length / errands).toBeCloseTo(0.05, 1.6);
    expect(new Set(radars.map(({ player }) => player.me.role)).size).toBe(2);
    const [{ radar, player, wait }] = radars;
    expect(Object.values(radar.heads).reduce((a, b) => a + b)).toBe(9);
    expect(JSON.stringify(radar)).not.toMatch(/"p\d/);
    wait(seconds(6));
    expect(player.me.radar).toBeNull();
  });

  test("can be switched off", () => {
    expect(radarsAfterErrands({ criticalIntel: false }, 4).radars).toEqual([]);
  });
});

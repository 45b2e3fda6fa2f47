import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { openLobby, startRound } from "../../../testing/campus/scene.ts";
import { standIns } from "../../../testing/campus/stand-ins.ts";

const names = (done) => done.map(({ action }) => action);

test("it runs its errands at a person's pace, and is never refused", () => {
  const { crew } = startRound({ settings: { tasksPerPlayer: 1, moveSeconds: 0, taskSeconds: 0 } });
  const done = standIns([crew[0]])(seconds(70));
  expect(crew[0].me.tasks).toEqual([]);
  expect(Math.min(...done.slice(1).map(({ at }, index) => at - done[index].at))).toBeGreaterThanOrEqual(700);
});

test("it plays a minigame in a person's time, and not at once", () => {
  const { crew } = startRound();
  const done = standIns([crew[0]])(seconds(25));
  const [start, answer] = ["start-task", "answer-task"].map((name) =>
    done.find(({ action }) => action === name),
  );
  expect(answer.at - start.at).toBeGreaterThanOrEqual(seconds(4.5));
  expect(answer.at - start.at).toBeLessThan(seconds(10));
});

test("it partners a person at a Dual-Auth, and presses on the count", () => {
  const { crew, now } = startRound({ settings: { tasksPerPlayer: 1, stopsPerTask: 3 } });
  const [ada, bot] = crew;
  const { id: taskId, location } = ada.reach("dual-auth");
  bot.walkTo(location);
  ada.do("start-task", { taskId });
  const play = standIns([bot]);
  expect(names(play(500))).toEqual(["join-auth"]);
  play(ada.me.dualAuth.pressFrom - now());
  ada.do("press-auth");
  play(seconds(1));
  expect(ada.me.dualAuth).toBeNull();
  expect(ada.me.activeTask?.readyAt ?? 0).toBeLessThanOrEqual(now());
});

test("two of them fix a sabotage", () => {
  const { impostor, crew, audience } = startRound({ settings: { sabotageCooldownSeconds: 0 } });
  impostor.do("sabotage", { type: "comms" });
  standIns(crew.slice(0, 2))(seconds(30));
  expect(audience().feed[0]).toBe("Comms Jammed was fixed.");
});

const noSabotage = { killCooldownSeconds: 0, sabotageCooldownSeconds: 120 };

test("as impostor it fakes errands in a crowd, and kills someone alone and walks off", () => {
  const crowded = startRound({ settings: noSabotage });
  const faked = names(standIns([crowded.impostor])(seconds(60)));
  expect(faked).toContain("answer-task");
  expect(faked).not.toContain("kill");

  const alone = startRound({ settings: noSabotage });
  for (const player of [alone.impostor, alone.crew[0]]) player.walkTo("tinubu");
  alone.wait(seconds(10));
  expect(names(standIns([alone.impostor])(seconds(8))).slice(0, 3)).toEqual(["kill", "move", "move"]);
});

test("it won't kill under a live camera", () => {
  const { impostor, crew, wait } = startRound({ settings: noSabotage });
  for (const player of [impostor, crew[0]]) player.walkTo("amina");
  crew[1].walkTo("main-library");
  crew[1].do("watch-cameras");
  wait(seconds(10));
  expect(names(standIns([impostor])(seconds(3)))).not.toContain("kill");
});

test("it puts the lights out just before it can kill, and next time splits a group that is in its way", () => {
  const { impostor, crew, audience, wait } = startRound({
    players: 6,
    settings: { killCooldownSeconds: 40, sabotageCooldownSeconds: 0 },
  });
  const first = standIns([impostor])(seconds(39)).find(({ action }) => action === "sabotage");
  expect([first.payload.type, first.at >= seconds(35)]).toEqual(["lights", true]);

  wait(audience().sabotage.ends - impostor.stage.now);
  const tries = [1, 2, 3, 4, 5, 6].map((seed) => {
    if (audience().sabotage) return undefined;
    for (const player of [impostor, ...crew]) player.walkTo("jaja");
    return standIns([impostor], `try ${seed}`)(100)[0]?.payload.type;
  });
  expect(tries).toContain("alarm");
});

test("bots have a name and a temperament, and are marked as bots", () => {
  const { roster } = openLobby({ players: 1, bots: 7 }).audience();
  expect(
    roster
      .slice(1)
      .map(({ name }) => name)
      .join(" "),
  ).toBe("Tunde Chiamaka Bolu Emeka Aisha Kelechi Zainab");
  expect(roster.map(({ isBot }) => isBot)).toEqual([false, ...Array(7).fill(true)]);
  expect(new Set(roster.slice(1).map(({ temperament }) => temperament)).size).toBe(6);
});

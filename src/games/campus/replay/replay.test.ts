import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { openLobby, startRound } from "../../../testing/campus/scene.ts";

const settings = { killCooldownSeconds: 0, sabotageCooldownSeconds: 0, discussSeconds: 0, chat: "text" };

/** Ada sees the impostor follow Dami to Amina Hall and come back, then finds the body. Bolu is at the cameras. */
function aKilling() {
  const scene = startRound({ settings, archetypes: { impostor: "puppeteer" } });
  const {
    impostor,
    crew: [ada, bolu, chidi, dami],
    wait,
  } = scene;
  bolu.walkTo("main-library");
  bolu.do("watch-cameras");
  ada.walkTo("fagunwa");
  dami.walkTo("amina");
  impostor.walkTo("amina");
  wait(seconds(10));
  impostor.kill(dami);
  impostor.do("forge", { targetId: impostor.id, look: "busy" });
  impostor.walkTo("fagunwa");
  impostor.do("sabotage", { type: "comms" });
  wait(seconds(10));
  ada.walkTo("amina");
  ada.do("report");
  const finish = () => {
    for (const player of scene.everyone) if (player !== dami) player.vote(impostor);
    return scene.replay();
  };
  return { ...scene, ada, bolu, chidi, dami, finish };
}

test("it holds every move, kill, sabotage, forgery and vote, and neither typed text nor ghosts' words", () => {
  const { impostor, ada, dami, finish, now } = aKilling();
  ada.do("chat", { text: "private words" });
  dami.do("say", { line: "accuse", playerId: impostor.id });
  const { happenings, players, length } = finish();
  expect(happenings.map(({ kind }) => kind).join(" ")).toBe(
    `${"move ".repeat(7)}kill move sabotage move meeting forged ${"vote ".repeat(5)}verdict`,
  );
  expect(happenings).toContainEqual({
    at: expect.any(Number),
    kind: "sabotage",
    who: impostor.id,
    type: "comms",
    fixAt: expect.any(String),
  });
  expect(players).toContainEqual({ id: impostor.id, role: "impostor", archetype: "puppeteer" });
  expect(length).toBe(now());
});

test.each([
  ["ada", "true", { line: "alibi", location: "fagunwa", ago: 8 }],
  ["ada", "true", { line: "alibi", location: "amina" }],
  ["ada", "lie", { line: "alibi", location: "fagunwa", ago: 300 }],
  ["impostor", "lie", { line: "alibi", location: "fagunwa", ago: 15 }],
  ["ada", "true", { line: "came-from", playerId: "impostor", location: "amina", ago: 10 }],
  ["ada", "lie", { line: "came-from", playerId: "impostor", location: "amina", ago: 3 }],
  ["chidi", "lie", { line: "came-from", playerId: "impostor", location: "amina", ago: 10 }],
  ["ada", "true", { line: "went-to", playerId: "dami", location: "amina" }],
  ["ada", "true", { line: "seen", playerId: "dami", location: "fagunwa" }],
  ["ada", "lie", { line: "seen", playerId: "dami", location: "amina" }],
  ["ada", "true", { line: "not-there", playerId: "impostor", location: "fagunwa", ago: 15 }],
  ["ada", "lie", { line: "not-there", playerId: "impostor", location: "fagunwa", ago: 5 }],
  ["bolu", "true", { line: "on-camera", playerId: "impostor", location: "amina", ago: 15 }],
  ["bolu", "lie", { line: "saw-kill", playerId: "impostor", location: "amina", ago: 500 }],
  ["impostor", "lie", { line: "dark-kill", location: "amina" }],
  ["ada", "lie", { line: "vouch", playerId: "bolu" }],
  ["chidi", "lie", { line: "on-camera", playerId: "impostor", location: "amina", ago: 15 }],
  ["chidi", "lie", { line: "heard", playerId: "impostor", location: "amina", ago: 15 }],
  ["bolu", "true", { line: "saw-kill", playerId: "impostor", location: "amina" }],
  ["ada", "lie", { line: "saw-kill", playerId: "impostor", location: "amina" }],
  ["ada", "lie", { line: "dark-kill", location: "amina" }],
  ["ada", "mistaken", { line: "vouch", playerId: "impostor", ago: 5 }],
  ["ada", "lie", { line: "vouch", playerId: "bolu", ago: 5 }],
  ["ada", "true", { line: "accuse", playerId: "impostor" }],
  ["ada", "mistaken", { line: "accuse", playerId: "bolu" }],
  ["impostor", "lie", { line: "accuse", playerId: "ada" }],
  ["impostor", "lie", { line: "defend" }],
  ["ada", "true", { line: "defend" }],
  ["ada", undefined, { line: "skip" }],
])("from %s it marks as %s: %o", (who, truth, line) => {
  const scene = aKilling();
  scene[who].do("say", { ...line, playerId: scene[line.playerId]?.id });
  expect(scene.finish().happenings.find(({ kind }) => kind === "say").truth).toBe(truth);
});

test("crew bots, who tell only what they saw, are never marked as lying, and impostor bots are", () => {
  const marks = { crew: [], impostor: [] };
  for (let seed = 0; seed < 12; seed++) {
    const { host, wait, replay } = openLobby({ players: 1, bots: 9, seed: `truth ${seed}` });
    host.do("start");
    wait(seconds(1800));
    const { happenings, players } = replay();
    for (const deed of happenings.filter(({ kind }) => kind === "say"))
      marks[players.find(({ id }) => id === deed.who).role].push(deed);
  }
  const lies = (deeds) => deeds.filter(({ truth }) => truth === "lie");
  expect(marks.crew.length).toBeGreaterThan(300);
  expect(lies(marks.crew)).toEqual([]);
  expect(lies(marks.impostor).length).toBeGreaterThan(12);
});

test("there is none before the round is over, after Play again, or when it is switched off", () => {
  const scene = aKilling();
  expect(scene.replay).toThrow("wrong-phase");
  scene.finish();
  scene.host.do("restart");
  expect(scene.replay).toThrow("wrong-phase");
  scene.host.do("configure", { settings: { replay: false } });
  expect(scene.replay).toThrow("switched-off");
});

test("someone who was there but blind didn't see it", () => {
  const {
    impostor,
    crew: [ada, bolu],
    everyone,
    replay,
  } = startRound({ settings: { ...settings, tasksPerPlayer: 1, stopsPerTask: 3 } });
  const { id: taskId, location } = ada.reach("spyware");
  for (const player of [bolu, impostor]) player.walkTo(location);
  ada.do("start-task", { taskId });
  impostor.kill(bolu);
  impostor.do("report");
  ada.do("say", { line: "saw-kill", playerId: impostor.id, location });
  for (const player of everyone) if (player !== bolu) player.vote(impostor);
  expect(replay().happenings.find(({ kind }) => kind === "say").truth).toBe("lie");
});

test("a false alibi comes with where they really were", () => {
  const { impostor, finish } = aKilling();
  impostor.do("say", { line: "alibi", location: "jaja", ago: 15 });
  expect(finish().happenings.find(({ kind }) => kind === "say").really).toBe("amina");
});

test("no two true claims put one player in two places in the same second", () => {
  const { host, wait, replay } = openLobby({ players: 1, bots: 12, seed: "one place" });
  host.do("start");
  wait(seconds(1800));
  const places = new Map();
  let meeting = 0;
  for (const { kind, who, said, truth } of replay().happenings) {
    if (kind === "meeting") meeting++;
    if (truth !== "true" || !["alibi", "seen"].includes(said.line)) continue;
    for (const id of [who, said.playerId ?? who]) {
      const key = `${meeting} ${id} ${said.ago}`;
      expect(places.get(key) ?? said.location).toBe(said.location);
      places.set(key, said.location);
    }
  }
  expect(places.size).toBeGreaterThan(30);
});

import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";
import { LINE_IDS, QUICK_LINES, REASONS, sayLine } from "../contract/quick-chat.ts";

function meet(chat) {
  const scene = startRound({ settings: { killCooldownSeconds: 0, emergencyCooldownSeconds: 0, chat } });
  scene.impostor.kill(scene.crew[0]);
  expect(() => scene.crew[1].do("say", { line: "skip" })).toThrow("wrong-phase");
  scene.crew[1].do("report");
  return scene;
}

test("each player has six quick lines a meeting", () => {
  const { crew, wait } = meet("quick");
  for (let count = 0; count < 6; count++) crew[1].do("say", { line: "defend" });
  expect(() => crew[1].do("say", { line: "defend" })).toThrow("no-lines");
  expect(() => crew[2].do("chat", { text: "hello" })).toThrow("quick-chat-only");
  wait(seconds(60));
  crew[1].do("meeting");
  expect(crew[1].view()).toMatchObject({ meeting: { chat: [] }, me: { linesLeft: { quick: 6 } } });
});

test("a line takes exactly the player and place that it names", () => {
  const { host, crew } = meet("quick");
  const say = (payload) => () => crew[1].do("say", payload);
  expect(say({ line: "seen", playerId: host.id })).toThrow("bad-input");
  expect(say({ line: "skip", location: "jaja" })).toThrow("bad-input");
  expect(say({ line: "accuse", playerId: "constructor" })).toThrow("no-such-player");
  expect(say({ line: "alibi", location: "constructor" })).toThrow("no-such-place");
  expect(say({ line: "seen", playerId: host.id, location: "jaja" })).not.toThrow();
});

test("ghosts are heard only by ghosts, and the audience gets no typed text", () => {
  const { crew, audience } = meet("text");
  const [ghost, bolu] = crew;
  ghost.do("say", { line: "skip" });
  bolu.do("say", { line: "defend" });
  bolu.do("chat", { text: "na lie" });
  const heard = (view) => view.meeting.chat.map((said) => said.line ?? said.text);
  expect(heard(ghost.view())).toEqual(["skip", "defend", "na lie"]);
  expect(heard(bolu.view())).toEqual(["defend", "na lie"]);
  expect(heard(audience())).toEqual(["defend"]);
});

test("both languages have the same blanks, and a name that looks like one stays a name", () => {
  const blanks = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const id of LINE_IDS) expect(blanks(QUICK_LINES[id].pidgin)).toEqual(blanks(QUICK_LINES[id].english));
  for (const { pidgin, english } of Object.values(REASONS))
    expect([blanks(pidgin), blanks(english)]).toEqual([["{player}"], ["{player}"]]);
  expect(sayLine({ line: "seen" }, "english", { player: "{place} $&", place: "Jaja" })).toBe(
    "I saw {place} $& at Jaja.",
  );
});

test("a claim may say when, and an accusation why, and no other line may", () => {
  const { crew, impostor, audience } = startRound({ settings: { emergencyCooldownSeconds: 0 } });
  const [ada] = crew;
  ada.do("meeting");
  expect(() => ada.do("say", { line: "skip", ago: 3 })).toThrow("takes no time");
  expect(() => ada.do("say", { line: "defend", why: "lied" })).toThrow("Only an accusation");
  expect(() => ada.do("say", { line: "alibi", location: "jaja", ago: -1 })).toThrow("bad-input");
  const lines = [
    { line: "alibi", location: "jaja", ago: 0 },
    { line: "accuse", playerId: impostor.id, why: "lied" },
  ];
  for (const line of lines) ada.do("say", line);
  expect(audience().meeting.chat).toEqual(lines.map((line) => ({ by: ada.id, ...line })));
});

import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { startRound } from "../../../../testing/campus/scene.ts";
import { standIns } from "../../../../testing/campus/stand-ins.ts";

const MEETING = seconds(60);
const QUIET = { killCooldownSeconds: 0, emergencyCooldownSeconds: 0, archetypes: false };

const linesOf = (done, player) =>
  done.filter(({ action, by }) => action === "say" && by === player.id).map(({ payload }) => payload);
const voteOf = (done, player) =>
  done.find(({ action, by }) => action === "vote" && by === player.id)?.payload.targetId;

/**
 * Everyone stands where `places` says for a while, crew in order. The victim, last of them, is killed at Amina
 * Hall 8 s before the first of them walks in from next door and reports. Nobody sees the impostor come or go.
 */
function killingAtAmina(places, settings = {}, players = places.length + 3) {
  const scene = startRound({ players, settings: { ...QUIET, impostors: 1, ...settings } });
  const { impostor, crew, wait } = scene;
  const [finder, ...rest] = crew;
  const victim = rest.pop();
  for (const player of [impostor, victim]) player.walkTo("amina");
  finder.walkTo("fagunwa");
  for (const [index, player] of rest.entries()) player.walkTo(places[index]);
  wait(seconds(20));
  impostor.kill(victim);
  impostor.walkTo("sports-centre");
  wait(seconds(8));
  finder.walkTo("amina");
  finder.do("report");
  return { ...scene, finder, rest, victim };
}

test("a witness reports, says what it saw and votes on it", () => {
  const { impostor, crew } = startRound({ settings: QUIET });
  impostor.kill(crew[0]);
  const done = standIns([crew[1]])(MEETING);
  expect(done[0].action).toBe("report");
  expect(linesOf(done, crew[1])[0]).toEqual({
    line: "saw-kill",
    playerId: impostor.id,
    location: "uba-park",
    ago: 2,
  });
  expect(voteOf(done, crew[1])).toBe(impostor.id);
});

test("with nothing to go on it gives its alibi, asks for someone's, answers when asked, and skips", () => {
  const {
    rest: [bot],
    finder,
  } = killingAtAmina(["jaja", "moremi", "main-library"]);
  const play = standIns([bot]);
  const opening = linesOf(play(seconds(22)), bot);
  expect(opening[0]).toEqual({ line: "alibi", location: "jaja", ago: 8 });
  expect(opening.map(({ line }) => line)).toContain("ask");

  finder.do("say", { line: "ask", playerId: bot.id, ago: 2 });
  const later = play(seconds(37));
  expect(linesOf(later, bot)).toContainEqual({ line: "alibi", location: "jaja", ago: 2 });
  expect(voteOf(later, bot)).toBe("skip");
});

test("asked what it has already said, it says so again", () => {
  const {
    rest: [bot],
    finder,
  } = killingAtAmina(["jaja", "moremi", "main-library"]);
  const play = standIns([bot]);
  const [alibi] = linesOf(play(seconds(20)), bot);
  finder.do("say", { line: "ask", playerId: bot.id, ago: alibi.ago });
  expect(linesOf(play(seconds(30)), bot).filter(({ line }) => line === "alibi")).toEqual([alibi]);
});

test("in the spotlight it accounts for itself", () => {
  const {
    rest: [bot],
    finder,
    room,
  } = killingAtAmina(["jaja", "moremi", "main-library"]);
  room.state.play.stage.round.players.find(({ id }) => id === finder.id).clout = 1;
  const play = standIns([bot]);
  play(seconds(22));
  finder.do("spotlight", { targetId: bot.id });
  expect(linesOf(play(seconds(15)), bot).slice(0, 2)).toEqual(
    [15, 3].map((ago) => ({ line: "alibi", location: "jaja", ago })),
  );
});

test("a bot that catches a false alibi says so, and votes on it", () => {
  const {
    impostor,
    rest: [bot, other],
  } = killingAtAmina(["jaja", "moremi", "main-library"]);
  impostor.do("say", { line: "alibi", location: "jaja", ago: 8 });
  const done = standIns([bot, other])(MEETING);
  expect(linesOf(done, bot).slice(0, 2)).toEqual([
    { line: "not-there", playerId: impostor.id, location: "jaja", ago: 8 },
    { line: "accuse", playerId: impostor.id, why: "lied" },
  ]);
  expect(voteOf(done, bot)).toBe(impostor.id);
});

test("the same alibi passes where no bot was there to know better", () => {
  const {
    impostor,
    rest: [bot],
  } = killingAtAmina(["lagoon-front", "moremi", "main-library"]);
  impostor.do("say", { line: "alibi", location: "jaja", ago: 8 });
  const done = standIns([bot])(MEETING);
  expect(linesOf(done, bot).map(({ line }) => line)).not.toContain("accuse");
  expect(voteOf(done, bot)).toBe("skip");
});

test.each([
  ["when its story clashes with the accuser's", "fagunwa", true],
  ["and not on the bare accusation", "tinubu", false],
])("a bot that saw nothing votes for someone called a liar %s", (_, location, believed) => {
  const {
    impostor,
    finder,
    rest: [bot],
  } = killingAtAmina(["lagoon-front", "moremi", "main-library"]);
  impostor.do("say", { line: "alibi", location, ago: 8 });
  finder.do("say", { line: "not-there", playerId: impostor.id, location: "fagunwa", ago: 8 });
  finder.do("say", { line: "accuse", playerId: impostor.id });
  expect(voteOf(standIns([bot])(MEETING), bot)).toBe(believed ? impostor.id : "skip");
});

test("a person's true sighting sways bots who saw nothing, and they give the reason", () => {
  const { impostor, finder, rest } = killingAtAmina(["jaja", "moremi", "main-library"]);
  finder.do("say", { line: "came-from", playerId: impostor.id, location: "amina", ago: 7 });
  const done = standIns(rest)(MEETING);
  expect(rest.map((bot) => voteOf(done, bot))).toEqual(rest.map(() => impostor.id));
  expect(rest.flatMap((bot) => linesOf(done, bot))).toContainEqual({
    line: "accuse",
    playerId: impostor.id,
    why: "near-body",
  });
});

function frameOf(innocent, liar) {
  liar.do("say", { line: "alibi", location: "sports-centre", ago: 8 });
  liar.do("say", { line: "came-from", playerId: innocent.id, location: "amina", ago: 7 });
  liar.do("say", { line: "accuse", playerId: innocent.id, why: "near-body" });
}

test("a person's consistent lie gets an innocent ejected, and the bots then turn on the liar", () => {
  const { impostor, finder, rest, audience } = killingAtAmina([
    "moremi",
    "jaja",
    "main-library",
    "lagoon-front",
  ]);
  const [innocent] = rest;
  frameOf(innocent, impostor);
  const play = standIns([finder, ...rest]);
  play(seconds(20));
  impostor.vote(innocent);
  play(seconds(41));
  expect(audience().verdict).toMatchObject({ ejectedId: innocent.id, wasImpostor: false });

  if (audience().phase === "mission") impostor.do("meeting");
  play(MEETING + seconds(1));
  expect(audience().verdict).toMatchObject({ ejectedId: impostor.id });
});

test("the same lie fails when the innocent has a witness", () => {
  const { impostor, finder, rest, audience } = killingAtAmina([
    "jaja",
    "jaja",
    "main-library",
    "lagoon-front",
  ]);
  frameOf(rest[0], impostor);
  standIns([finder, ...rest])(MEETING + seconds(1));
  expect(audience().verdict.ejectedId).toBe(impostor.id);
});

test("a hard bot works out who could have reached the body, from where the others were seen", () => {
  const { impostor, finder, rest } = killingAtAmina(["jaja", "fagunwa", "main-library", "main-library"], {
    killCooldownSeconds: 28,
    crewBots: "hard",
  });
  const [bot, ...others] = rest;
  const backEachOther = (a, b, location) => {
    for (const ago of [18, 14, 10, 6, 3, 1]) {
      a.do("say", { line: "seen", playerId: b.id, location, ago });
      b.do("say", { line: "seen", playerId: a.id, location, ago });
    }
  };
  backEachOther(finder, others[0], "fagunwa");
  backEachOther(others[1], others[2], "main-library");
  const done = standIns([bot])(MEETING);
  expect(linesOf(done, bot)).toContainEqual({ line: "accuse", playerId: impostor.id, why: "no-alibi" });
  expect(voteOf(done, bot)).toBe(impostor.id);
});

test("easy bots don't compare stories", () => {
  const {
    impostor,
    rest: [bot],
  } = killingAtAmina(["jaja", "moremi", "main-library"], { crewBots: "easy" });
  impostor.do("say", { line: "alibi", location: "jaja", ago: 8 });
  expect(voteOf(standIns([bot])(MEETING), bot)).toBe("skip");
});

test("an impostor's false alibi is somewhere that it could have been, and that nobody has claimed", () => {
  const { impostor, rest, audience } = killingAtAmina(["tinubu", "moremi", "main-library"]);
  rest[0].do("say", { line: "alibi", location: "tinubu", ago: 8 });
  const [story] = linesOf(standIns([impostor])(seconds(18)), impostor);
  expect(story).toMatchObject({ line: "alibi", ago: 8 });
  expect(["amina", "sports-centre", "tinubu"]).not.toContain(story.location);
  expect(audience().locations.map(({ id }) => id)).toContain(story.location);
});

test.each([
  ["drops a partner who is lost anyway", 3],
  ["stands by one who isn't", 0],
])("an impostor %s", (_, witnesses) => {
  const {
    impostors: [killer, bot],
    crew,
  } = startRound({ players: 9, settings: QUIET });
  bot.walkTo("jaja");
  killer.kill(crew[0]);
  crew[1].do("report");
  for (const witness of crew.slice(1, 1 + witnesses))
    witness.do("say", { line: "saw-kill", playerId: killer.id, location: "uba-park" });
  expect(voteOf(standIns([bot])(MEETING), bot) === killer.id).toBe(witnesses > 0);
});

test("bots keep quiet under someone else's spotlight, and hold their votes for people who are still deciding", () => {
  const {
    impostor,
    rest: [bot],
    room,
  } = killingAtAmina(["jaja", "moremi", "main-library"]);
  room.state.play.stage.round.players.find(({ id }) => id === impostor.id).clout = 1;
  impostor.do("spotlight", { targetId: impostor.id });
  const play = standIns([bot]);
  expect(play(seconds(14))).toEqual([]);
  expect(voteOf(play(seconds(40)), bot)).toBeUndefined();
  expect(voteOf(play(seconds(20)), bot)).toBe("skip");
});

test.each([
  [true, "follows"],
  [false, "ignores"],
])("with chatSwaysBots %s, a bot with nothing to go on %s the chat", (chatSwaysBots) => {
  const { rest, chat } = killingAtAmina(["jaja", "moremi", "main-library"], { chatSwaysBots });
  const [bot, , suspect] = rest;
  for (const viewer of ["ada", "bolu", "chidi"]) chat(viewer, "sus", { seat: suspect.seat });
  expect(voteOf(standIns([bot])(MEETING), bot)).toBe(chatSwaysBots ? suspect.id : "skip");
});

test("chat can't sway a bot that saw the kill", () => {
  const { impostor, crew, chat } = startRound({ players: 10, settings: { ...QUIET, chatSwaysBots: true } });
  impostor.kill(crew[0]);
  crew[2].do("report");
  chat("ada", "sus", { seat: crew[3].seat });
  expect(voteOf(standIns([crew[1]])(MEETING), crew[1])).toBe(impostor.id);
});

import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

function meet(settings = {}) {
  const scene = startRound({
    players: 10,
    settings: { emergencyCooldownSeconds: 0, discussSeconds: 0, ...settings },
  });
  scene.crew[0].do("meeting");
  return scene;
}

test("an early vote is told how long to wait, and nobody votes twice", () => {
  const { crew, wait } = meet({ discussSeconds: 15 });
  wait(seconds(3));
  expect(() => crew[0].vote("skip")).toThrow("Voting opens in 12 seconds");
  wait(seconds(12));
  expect(() => crew[0].do("vote", { targetId: "__proto__" })).toThrow("bad-target");
  crew[0].vote("skip");
  expect(() => crew[0].vote(crew[1])).toThrow("already-voted");
});

test.each([
  ["one vote and silence", "A", "A"],
  ["the most votes", "AAABBSS", "A"],
  ["a tie", "AABBS", null],
  ["a tie with Skip", "AASS", null],
  ["more for Skip", "ASS", null],
  ["no votes", "", null],
])("with %s", (_, votes, ejected) => {
  const { everyone, crew, wait, audience } = meet();
  const targets = { A: crew[0], B: crew[1], S: "skip" };
  for (const [index, letter] of [...votes].entries()) everyone[index].vote(targets[letter]);
  wait(seconds(60));
  expect(audience().roster.flatMap(({ id, alive }) => (alive ? [] : id))).toEqual(
    ejected ? [crew[0].id] : [],
  );
});

test.each([
  [true, " and was an impostor.", true],
  [false, ".", null],
])("the verdict shows who voted for whom, with confirmEjects %s", (confirmEjects, ending, wasImpostor) => {
  const { impostor, crew, wait, audience } = meet({ confirmEjects });
  crew[0].vote(impostor);
  crew[1].vote(impostor);
  impostor.vote("skip");
  wait(seconds(60));
  const { verdict, feed } = audience();
  expect(verdict.wasImpostor).toBe(wasImpostor);
  expect(verdict.tally).toEqual([
    { target: impostor.id, voters: [crew[0].id, crew[1].id] },
    { target: "skip", voters: [impostor.id] },
  ]);
  expect(feed.slice(0, 2)).toEqual([
    `${impostor.name} was ejected${ending}`,
    `Votes: ${impostor.name} 2, Skip 1.`,
  ]);
});

test("a meeting ends early once everyone present has voted", () => {
  const { everyone, audience } = meet();
  const [first, second, ...rest] = everyone;
  first.goAway();
  for (const voter of rest) voter.vote("skip");
  expect(audience().phase).toBe("meeting");
  second.goAway();
  expect(audience().phase).toBe("mission");
});

test("a vote for someone who then leaves is handed back", () => {
  const { crew, audience } = meet();
  const [ada, bolu, chidi] = crew;
  ada.vote(bolu);
  bolu.vote(chidi);
  bolu.do("leave");
  expect([audience().meeting.voted, ada.me.vote]).toEqual([[], null]);
  expect(() => ada.vote(bolu)).toThrow("bad-target");
  ada.vote(chidi);
});

import { expect, test } from "vitest";
import { seconds } from "../../../engine/time.ts";
import { startRound } from "../../../testing/campus/scene.ts";

const settings = { killCooldownSeconds: 0, moveSeconds: 0, taskSeconds: 0 };

test("crew win when all their errands are done, the dead's included", () => {
  const { impostor, crew, audience } = startRound({ settings });
  const [ghost, ...alive] = crew;
  impostor.kill(ghost);
  for (const player of alive) player.doErrands();
  expect(audience().phase).toBe("mission");
  ghost.doErrands();
  const { winner, endReason, taskProgress } = audience();
  expect([winner, endReason, taskProgress.done]).toEqual(["crew", "errands-done", taskProgress.total]);
});

test("impostors win on equalling the living crew, and the results show every role and death", () => {
  const { impostors, crew, audience } = startRound({ players: 7, settings });
  for (const victim of crew.slice(0, 2)) impostors[0].kill(victim);
  expect(audience().winner).toBeNull();
  impostors[0].kill(crew[2]);
  const { endReason, roster } = audience();
  expect(endReason).toBe("parity");
  expect(roster.filter(({ role }) => role === "impostor").map(({ id }) => id)).toEqual(
    impostors.map(({ id }) => id),
  );
  expect(roster.filter(({ alive }) => !alive)).toHaveLength(3);
});

test("impostors win when time runs out, and the score runs on", () => {
  const { host, impostor, audience, wait } = startRound({ settings: { roundSeconds: 30 } });
  wait(seconds(30));
  expect(audience()).toMatchObject({
    endReason: "time",
    score: { crew: 0, impostor: 1, wins: { [impostor.id]: 1 } },
  });
  host.do("restart");
  host.do("start");
  wait(seconds(30));
  expect(audience().score.impostor).toBe(2);
});

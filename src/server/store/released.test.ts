import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { minutes } from "../../engine/time.ts";
import { ApiPlayer, post } from "../../testing/api-client.ts";
import { dataDirFrom } from "../../testing/fixtures.ts";
import { serve } from "../../testing/serve.ts";

test("a database of version 1 opens whole in mid-meeting, and its round plays to the end", async () => {
  const { seats, views, audienceId, createRequestId } = JSON.parse(
    readFileSync("fixtures/database-v1.json", "utf8"),
  );
  const server = await serve({ DATA_DIR: dataDirFrom("database-v1.sql") });
  const players = seats.map((seat) => new ApiPlayer(server.url, seat));
  const [host] = players;
  for (const [index, player] of players.entries()) expect(await player.view()).toMatchObject(views[index]);
  expect(await ApiPlayer.create(server.url, { requestId: createRequestId })).toEqual(host);

  const payload = { audienceId, prediction: "crew" };
  const { room } = (
    await post(server.url, "action", { code: host.code, action: "audience-prediction", payload })
  ).body;
  expect(room.predictions).toMatchObject({ crew: 1, impostor: 0 });

  await server.clock.advance(minutes(20));
  expect((await host.view()).phase).toBe("results");
  expect((await host.do("restart")).phase).toBe("lobby");
});

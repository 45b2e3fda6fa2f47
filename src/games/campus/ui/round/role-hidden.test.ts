import { expect, test } from "vitest";
import { seconds } from "../../../../engine/time.ts";
import { startRound } from "../../../../testing/campus/scene.ts";
import { withRoleHidden } from "./role-hidden.ts";

test("crew and an impostor who stand together show the same, through the dark and a partner's kill", () => {
  const settings = { killCooldownSeconds: 0, sabotageCooldownSeconds: 0 };
  const { impostors, crew, wait } = startRound({ players: 10, settings });
  const [streamer, partner] = impostors;
  // Everyone's first sighting lists the others, who differ for each.
  const shown = (view) => {
    const { role, partners, killReadyAt, sabotageReadyAt, sabotages, sightings } = view.me;
    const named = view.here.players.filter(({ id }) => id).length;
    return {
      role,
      partners,
      killReadyAt,
      sabotageReadyAt,
      sabotages,
      named,
      seen: sightings.filter(({ second }) => second > 0),
    };
  };
  function expectAlike() {
    const views = [streamer.view(), crew[0].view()];
    expect(shown(views[0])).not.toEqual(shown(views[1]));
    expect(shown(withRoleHidden(views[0]))).toEqual(shown(withRoleHidden(views[1])));
  }

  expectAlike();
  wait(seconds(5));
  partner.do("sabotage", { type: "lights" });
  crew[1].walkTo("jaja");
  partner.kill(crew[2]);
  expectAlike();
  wait(seconds(50));
  crew[3].walkTo("jaja");
  expectAlike();
  expect(shown(withRoleHidden(streamer.view())).seen.map(({ who }) => who)).toEqual([null, crew[3].id]);
});

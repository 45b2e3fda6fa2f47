// How each older state becomes the next. A released step is never edited.
import * as z from "zod/mini";
import { randomStream } from "../../../engine/random.ts";

const loose = z.looseObject;

const roundV1 = loose({
  stopsPerErrand: z.number(),
  players: z.array(
    loose({
      id: z.string(),
      stopsLeft: z.array(z.number()),
      working: z.nullable(loose({ readyAt: z.number() })),
    }),
  ),
});

const stateV1 = loose({
  settings: loose({ taskSeconds: z.number() }),
  random: loose({ errands: loose({ key: z.string() }) }),
  stage: loose({ round: z.optional(roundV1), meeting: z.optional(loose({})) }),
});

const SWITCHES =
  "minigames dualAuth spyware criticalIntel cameras passports archetypes spotlight emotes replay";

/** A round under way plays on with the errands that it was dealt, and leaves no replay. */
function toVersion2(saved: unknown): unknown {
  const state = stateV1.parse(saved);
  const { settings, random, stage } = state;
  const luck = randomStream(random.errands.key, "luck");
  const newRound = ({ stopsPerErrand, players, ...round }: z.output<typeof roundV1>) => ({
    ...round,
    stops: players[0]?.stopsLeft.map(() => stopsPerErrand),
    camerasDownUntil: null,
    pairs: [],
    recorded: false,
    players: players.map(({ working, ...player }) => ({
      ...player,
      working: working && {
        ...working,
        startedAt: working.readyAt - settings.taskSeconds * 1000,
        twist: null,
        puzzle: null,
      },
      auth: null,
      atCameras: false,
      radarUntil: null,
      sight: "clear",
      wasAtCameras: false,
      luck: randomStream(luck.key, player.id),
      lastMinigame: null,
      archetype: null,
      forgery: null,
      activity: { places: [], stops: 0 },
      clout: 0,
      passportId: null,
      earned: null,
    })),
  });
  return {
    ...state,
    settings: {
      ...settings,
      crewBots: "normal",
      impostorBots: "normal",
      ...Object.fromEntries(SWITCHES.split(" ").map((name) => [name, true])),
    },
    random: { ...random, luck },
    stage: {
      ...stage,
      round: stage.round && newRound(stage.round),
      meeting: stage.meeting && { ...stage.meeting, report: [], spotlights: [] },
    },
    archetypes: {},
    clout: {},
    passports: {},
  };
}

export const migrations = { 1: toVersion2 };

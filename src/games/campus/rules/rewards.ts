// What a finished round gives: clout in the room, and an entry in each Passport.
import type { Scene } from "../../../engine/game.ts";
import { findMember, findSeat } from "../../../engine/table.ts";
import type { CampusNews, ShownPassport } from "../contract/actions.ts";
import { MAX_CLOUT } from "../contract/courtroom.ts";
import type { Role } from "../contract/view.ts";
import { type Entry, type Foe, STAMP_PASSPORTS } from "../passport/entry.ts";
import { measure } from "../passport/habits.ts";
import { xpFor } from "../passport/levels.ts";
import { stopsDone } from "./errands.ts";
import { historyOf } from "./history.ts";
import { type CampusState, type Entries, findPlayer, type Play, type Player } from "./state.ts";

const CLOUT_FOR_FINISHING = 1;
const CLOUT_FOR_WINNING = 1;

/** Nothing lasting changes before this, so nothing lasting can tell of a role. */
export function reward(play: Play, winner: Role): void {
  const { state, round, table, order } = play;
  const entries: Entry[] = [];
  for (const player of round.players) {
    const kind = findSeat(table, player.id)?.kind;
    const stayed = kind === "person" || kind === "bot";
    const won = stayed && player.role === winner;
    const gained =
      stayed && state.settings.spotlight ? CLOUT_FOR_FINISHING + (won ? CLOUT_FOR_WINNING : 0) : 0;
    const clout = Math.min(MAX_CLOUT, player.clout + gained);
    // Someone who was kicked didn't play the round that their seat did.
    const entry = kind === "kicked" ? undefined : entryFor(play, player, won, gained);
    if (entry) entries.push(entry);
    player.earned = { xp: entry?.xp ?? 0, clout: clout - player.clout };
    player.clout = clout;
    state.clout[player.id] = clout;
  }
  if (entries.length > 0) order({ action: STAMP_PASSPORTS, payload: { entries } });
}

function entryFor(
  { state, round, table, log, now }: Play,
  player: Player,
  won: boolean,
  gained: number,
): Entry | undefined {
  if (!state.settings.passports || !round.recorded || player.passportId === null) return undefined;
  const history = historyOf(log);
  const { tally, foes } = measure(history, round.players, player, { won, length: now - round.startedAt });
  const others = round.players.filter((other) => other !== player && other.passportId !== player.passportId);
  const isBot = ({ id }: Player) => findSeat(table, id)?.kind === "bot";
  const againstBots = others.every(isBot);
  const spent = history.filter((deed) => deed.kind === "spotlight" && deed.who === player.id).length;
  const kills = round.players.filter(({ killedBy }) => killedBy === player.id).length;
  return {
    memberId: player.id,
    passportId: player.passportId,
    againstBots,
    tally,
    xp: player.left
      ? 0
      : xpFor({ won, stops: stopsDone(round, player), kills, votesRight: tally.votesRight, againstBots }),
    clout: gained - spent,
    foes: others.flatMap((foe): Foe[] => {
      if (!foes.includes(foe.id)) return [];
      return isBot(foe)
        ? [{ bot: foe.name }]
        : foe.passportId === null
          ? []
          : [{ passportId: foe.passportId }];
    }),
  };
}

export function hear(state: CampusState, news: CampusNews, scene: Scene<Entries>): void {
  if (news.action === "passport-shown") notePassport(state, news.payload, scene);
  else {
    // Its owner may have swapped or deleted it while the entry was on its way.
    const current = ({ memberId, passportId }: ShownPassport) =>
      state.passports[memberId]?.passportId === passportId;
    for (const shown of news.payload.passports.filter(current)) notePassport(state, shown, scene);
  }
}

function notePassport(state: CampusState, shown: ShownPassport, { table }: Scene<Entries>): void {
  const { memberId, passportId, card, clout } = shown;
  if (!findMember(table, memberId)?.person) return;
  state.passports = { ...state.passports, [memberId]: { passportId, card } };
  if (state.settings.passports) state.clout[memberId] = clout;
  const player = state.stage.phase === "lobby" ? undefined : findPlayer(state.stage.round, memberId);
  // A slow phone may show it after the deal. It can't be swapped then, or a lost round could be dodged.
  if (!player || player.passportId !== null) return;
  player.passportId = passportId;
  if (state.settings.passports && state.stage.phase === "mission" && state.stage.round.meetings === 0)
    player.clout = clout;
}

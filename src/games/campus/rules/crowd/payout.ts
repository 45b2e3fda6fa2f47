// What a round's end does for the audience, and what the room hears back of their points.
import type { Scene } from "../../../../engine/game.ts";
import { seconds } from "../../../../engine/time.ts";
import { choicesIn } from "../../audience/choices.ts";
import { oddsOf, SETTLE_POINTS, type Settlement, type Ticket } from "../../audience/points.ts";
import type { CrowdNews } from "../../contract/actions.ts";
import { POINTS } from "../../contract/audience.ts";
import type { Role } from "../../contract/view.ts";
import type { CampusState, Entries, Play, Purse, Round } from "../state.ts";

const ANSWERS_SHOWN_FOR = seconds(8);

export const emptyPurse = (): Purse => ({
  board: null,
  leaders: [],
  payout: null,
  refunded: 0,
  answers: null,
});

const inPlay = ({ stage }: CampusState): boolean => stage.phase === "mission" || stage.phase === "meeting";

export const boardInPlay = ({ board, stakedOn }: Purse): string | null =>
  stakedOn === undefined ? board : null;

const oddsIn = ({ players }: Round): number =>
  oddsOf(players.length, players.filter(({ role }) => role === "impostor").length);

export function payOut({ state, round, table, log, order }: Play, side: Role): void {
  // A round that ends because its last person walked out is abandoned, not won.
  if (table.ownerId === null) return;
  // Naming an impostor who didn't survive earns nothing, and costs nothing.
  const factors = new Map(
    round.players.map(({ role, alive }, index) => [
      table.seats[index]?.number,
      role === "crew" ? -1 : alive ? oddsIn(round) : 0,
    ]),
  );
  const payout = { spotted: 0, called: 0, settled: false, winners: [] };
  const tickets: Ticket[] = [];
  log.eachPick((viewer, pick) => {
    const { name = null, suspect, winner, banned } = choicesIn(pick) ?? {};
    if (banned) return;
    const factor = factors.get(suspect?.[0]) ?? 0;
    const called = winner?.[0] === side;
    const reward = (factor > 0 ? POINTS.forSuspect : 0) + (called ? POINTS.forWinner : 0);
    const [onSuspect, onWinner] = [suspect?.[1] ?? 0, winner?.[1] ?? 0];
    if (factor > 0) payout.spotted++;
    if (called) payout.called++;
    if (reward + onSuspect + onWinner > 0)
      tickets.push([viewer, name, reward, onSuspect, factor, onWinner, called ? 1 : -1]);
  });
  const board = boardInPlay(state.purse);
  state.purse.refunded = state.purse.stakedOn ? state.predictions.staked : 0;
  state.purse.payout = payout;
  if (board === null || tickets.length === 0) return;
  order({ action: SETTLE_POINTS, payload: { board, round: state.rounds } satisfies Settlement }, tickets);
}

/** Call it before the round is dropped. */
export function closeBook(state: CampusState): void {
  const { purse, predictions } = state;
  purse.refunded = inPlay(state) && (purse.stakedOn ?? purse.board) !== null ? predictions.staked : 0;
  purse.payout = null;
  delete purse.stakedOn;
}

export function hearOfCrowd(state: CampusState, news: CrowdNews, { log, now }: Scene<Entries>): void {
  const { purse } = state;
  switch (news.action) {
    case "points-board":
      if (purse.stakedOn === undefined && inPlay(state) && state.predictions.staked > 0)
        purse.stakedOn = purse.board;
      if (purse.stakedOn === news.payload.board) delete purse.stakedOn;
      Object.assign(purse, news.payload);
      return;
    case "points-settled": {
      const { board, round, leaders, winners } = news.payload;
      if (board === purse.board) purse.leaders = leaders;
      if (purse.payout && round === state.rounds) purse.payout = { ...purse.payout, settled: true, winners };
      return;
    }
    case "chat-answered":
      purse.answers = { ...news.payload, until: now + ANSWERS_SHOWN_FOR };
      return;
    case "viewer-banned": {
      const { viewer, name } = news.payload;
      const choices = choicesIn(log.pickOf(viewer));
      if (choices) log.setPick(viewer, { ...choices, banned: true });
      const winners = purse.payout?.winners.filter((it) => it.name !== name);
      purse.payout = purse.payout && winners ? { ...purse.payout, winners } : null;
    }
  }
}

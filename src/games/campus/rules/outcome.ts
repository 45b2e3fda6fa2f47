import type { EndReason, Role } from "../contract/view.ts";
import { payOut } from "./crowd/payout.ts";
import { hasErrandsLeft } from "./errands.ts";
import { announce } from "./feed.ts";
import { stepAway } from "./move.ts";
import { reward } from "./rewards.ts";
import { living, type Play } from "./state.ts";

const ENDINGS: Record<EndReason, { winner: Role; line: string }> = {
  "impostors-out": { winner: "crew", line: "Crew win: every impostor is out." },
  "errands-done": { winner: "crew", line: "Crew win: all their errands are done." },
  parity: { winner: "impostor", line: "Impostors win: they equal the living crew." },
  time: { winner: "impostor", line: "Impostors win: time ran out." },
};

function endReason({ state, round, now }: Play): EndReason | undefined {
  const alive = living(round);
  const impostors = alive.filter(({ role }) => role === "impostor").length;
  if (impostors === 0) return "impostors-out";
  if (impostors >= alive.length - impostors) return "parity";
  if (round.players.every((player) => player.role !== "crew" || !hasErrandsLeft(player)))
    return "errands-done";
  return state.stage.phase === "mission" && now >= round.endsAt ? "time" : undefined;
}

export function endRoundIfOver(play: Play): void {
  const { state, round, now } = play;
  const reason = endReason(play);
  if (!reason) return;
  const { winner, line } = ENDINGS[reason];
  const wins = { ...state.score.wins };
  for (const player of round.players) {
    if (!player.alive) player.out ??= "killed";
    if (player.role === winner && !player.left) wins[player.id] = (wins[player.id] ?? 0) + 1;
    stepAway(play, player);
    player.radarUntil = null;
  }
  round.sabotage = null;
  round.sabotageVote = null;
  state.score = { ...state.score, [winner]: state.score[winner] + 1, wins };
  state.stage = { phase: "results", round, winner, reason, endedAt: now };
  announce(state, line);
  reward(play, winner);
  payOut(play, winner);
}

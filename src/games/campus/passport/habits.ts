// Reads one player's habits out of a finished round.
import type { Tally } from "../contract/passport.ts";
import { isAccusation } from "../contract/quick-chat.ts";
import type { Happening } from "../contract/replay.ts";
import type { Role } from "../contract/view.ts";
import { emptyTally } from "./entry.ts";

interface Someone {
  id: string;
  role: Role;
}

/** Each meeting's happenings, from its opening to its verdict. */
function meetingsIn(history: readonly Happening[]): Happening[][] {
  const meetings: Happening[][] = [];
  for (const deed of history) {
    if (deed.kind === "meeting") meetings.push([deed]);
    else if (deed.kind === "say" || deed.kind === "vote" || deed.kind === "verdict")
      meetings.at(-1)?.push(deed);
    else if (deed.kind === "left" && meetings.at(-1)?.at(-1)?.kind !== "verdict") {
      // Their vote goes with them, and votes for them are handed back.
      const stands = (cast: Happening) =>
        cast.kind !== "vote" || (cast.who !== deed.who && cast.target !== deed.who);
      meetings.push(...meetings.splice(-1).map((meeting) => meeting.filter(stands)));
    }
  }
  return meetings;
}

function endsIt(deed: Happening, id: string): boolean {
  if (deed.kind === "kill") return deed.victim === id;
  return deed.kind === "verdict" ? deed.ejected === id : deed.kind === "left" && deed.who === id;
}

/** `foes` are those of the other side who put this player out, or whom they helped to. */
export function measure(
  history: readonly Happening[],
  players: Someone[],
  me: Someone,
  { won, length }: { won: boolean; length: number },
): { tally: Tally; foes: string[] } {
  const tally = emptyTally();
  const roleOf = (id: string | null | undefined) => players.find((player) => player.id === id)?.role;
  const out = history.findIndex((deed) => endsIt(deed, me.id));
  const lived = out === -1 ? history : history.slice(0, out + 1);
  tally[`${me.role}Rounds`] = 1;
  tally[`${me.role}Wins`] = Number(won);
  if (me.role === "impostor") tally.impostorSeconds = Math.round((history[out]?.at ?? length) / 1000);

  const foes = lived.flatMap((deed) =>
    deed.kind === "kill" && [deed.who, deed.victim].includes(me.id) ? [deed.who, deed.victim] : [],
  );
  for (const meeting of meetingsIn(lived)) {
    const lines = meeting.flatMap((deed) => (deed.kind === "say" ? [{ who: deed.who, ...deed.said }] : []));
    const votes = meeting.flatMap((deed) => (deed.kind === "vote" ? [deed] : []));
    const accusations = lines.filter(({ line }) => isAccusation(line));
    const alibis = lines.filter(({ who, line }) => who === me.id && (line === "alibi" || line === "seen"));
    const backs = ({ who, line, playerId, location }: (typeof lines)[number]) =>
      who !== me.id &&
      playerId === me.id &&
      (line === "vouch" || (line === "seen" && alibis.some((alibi) => alibi.location === location)));
    tally.meetings++;
    tally.accusedFirst += Number(accusations[0]?.who === me.id);
    tally.alibis += Number(alibis.length > 0);
    tally.alibisBacked += Number(alibis.length > 0 && lines.some(backs));

    const myVote = votes.findLast(({ who }) => who === me.id)?.target;
    if (me.role === "crew") {
      const accused = [
        ...new Set(accusations.filter(({ who }) => who === me.id).map(({ playerId }) => playerId)),
      ];
      tally.accusations += accused.length;
      tally.accusationsRight += accused.filter((id) => roleOf(id) === "impostor").length;
      tally.votes += Number(roleOf(myVote) !== undefined);
      tally.votesRight += Number(roleOf(myVote) === "impostor");
    }
    const verdict = meeting.at(-1);
    const ejected = verdict?.kind === "verdict" ? verdict.ejected : null;
    if (ejected === me.id) foes.push(...votes.filter(({ target }) => target === me.id).map(({ who }) => who));
    else if (ejected === myVote) foes.push(ejected);
  }
  return { tally, foes: [...new Set(foes)].filter((id) => roleOf(id) !== me.role) };
}

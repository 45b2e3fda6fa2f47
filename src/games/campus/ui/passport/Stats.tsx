import { minutesAndSeconds } from "../../../../client/clock.ts";
import { MAX_CLOUT } from "../../contract/courtroom.ts";
import type { OwnPassport, Tally } from "../../contract/passport.ts";
import { CardLines } from "./CardLines.tsx";

const outOf = (part: keyof Tally, whole: keyof Tally) => (tally: Tally) =>
  tally[whole] > 0 ? `${tally[part]} of ${tally[whole]}` : "none";

const ROWS: [string, (tally: Tally) => string][] = [
  ["Won as crew", outOf("crewWins", "crewRounds")],
  ["Won as impostor", outOf("impostorWins", "impostorRounds")],
  [
    "Lasts as impostor",
    ({ impostorRounds, impostorSeconds }) =>
      impostorRounds > 0 ? minutesAndSeconds(Math.round(impostorSeconds / impostorRounds)) : "none",
  ],
  ["Accused first", outOf("accusedFirst", "meetings")],
  ["Right accusations", outOf("accusationsRight", "accusations")],
  ["Right votes", outOf("votesRight", "votes")],
  ["Alibis backed", outOf("alibisBacked", "alibis")],
];

export function Stats({ passport }: { passport: OwnPassport }) {
  const {
    card,
    xp,
    levelSpan: [from, to],
    nextTitle,
    clout,
    withPeople,
    againstBots,
  } = passport;
  const percent = Math.floor((100 * (xp - from)) / (to - from));
  return (
    <>
      <CardLines card={card} />
      <div class="stack small figures">
        <div class="progress" role="progressbar" aria-label="To the next level" aria-valuenow={percent}>
          <div style={{ width: `${percent}%` }} />
        </div>
        <p class="muted">
          {xp} XP, and {to - xp} to level {card.level + 1}.{" "}
          {nextTitle && `${nextTitle.title} at level ${nextTitle.level}. `}
          Clout&nbsp;{clout}&nbsp;of&nbsp;{MAX_CLOUT}.
        </p>
      </div>
      <table class="stats small figures">
        <thead>
          <tr>
            <td />
            <th scope="col">People</th>
            <th scope="col">Bots only</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure(withPeople)}</td>
              <td>{figure(againstBots)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

import type { PassportCard } from "../../contract/passport.ts";

export function CardLines({ card: { level, title, reputation, lines, rival } }: { card: PassportCard }) {
  return (
    <div class="small figures">
      <p>
        {title}, level {level}
        {reputation && <b> · {reputation}</b>}
      </p>
      <p class="muted">
        {lines.join(" ")}
        {rival && (
          <>
            {" "}
            Rival: <bdi>{rival}</bdi>.
          </>
        )}
      </p>
    </div>
  );
}

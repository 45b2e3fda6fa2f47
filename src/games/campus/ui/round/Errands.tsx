import type { CampusView, Me } from "../../contract/view.ts";
import { placeOf } from "../room/who.ts";
import { walkTo } from "./walk.ts";

export function roleInWords({ role, alive, partners }: Me): string {
  const side = role === "crew" ? "crew" : "an impostor";
  const company = partners.length > 0 ? `, with ${partners.map(({ name }) => name).join(" and ")}` : "";
  return `You are ${side}${company}${alive ? "" : ", and a ghost"}.`;
}

export function Errands({ view, me }: { view: CampusView; me: Me }) {
  return (
    <section class="panel errands">
      <h2>{me.role === "impostor" ? "Errands to fake" : "Your errands"}</h2>
      {me.tasks.length === 0 && <p class="muted small">All done.</p>}
      <ul>
        {me.tasks.map(({ id, label, location, stop, stops }) => (
          <li key={id}>
            <button type="button" class="errand small" onClick={() => walkTo(location)}>
              <span>{label}</span>
              <span class="muted figures">
                {location === me.location ? "here" : placeOf(view, location)} · stop {stop} of {stops}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class="muted small">{roleInWords(me)}</p>
    </section>
  );
}

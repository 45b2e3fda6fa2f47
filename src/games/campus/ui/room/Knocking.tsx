import type { CampusView } from "../../contract/view.ts";
import { act } from "../visit.ts";
import { Person } from "./Person.tsx";

export function Knocking({ view }: { view: CampusView }) {
  if (view.knocking.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Waiting to be let in</h2>
      <ul class="stack small">
        {view.knocking.map(({ id, name }) => (
          <Person key={id} name={name}>
            <button
              type="button"
              aria-label={`Refuse ${name}`}
              onClick={() => act("decline", { targetId: id })}
            >
              Refuse
            </button>
            <button
              type="button"
              class="primary"
              aria-label={`Let in ${name}`}
              onClick={() => act("approve", { targetId: id })}
            >
              Let in
            </button>
          </Person>
        ))}
      </ul>
    </section>
  );
}

// The replay and the result card. They are a download of their own, which only those who ask pay for.
import { useEffect, useState } from "preact/hooks";
import { postUntilAnswered } from "../../../../client/connection/http.ts";
import { Sheet } from "../../../../client/Sheet.tsx";
import type { Replay } from "../../contract/replay.ts";
import type { CampusView } from "../../contract/view.ts";
import { visit } from "../visit.ts";
import { Player } from "./Player.tsx";
import { ResultCard } from "./ResultCard.tsx";
import "./replay.css";

interface Props {
  view: CampusView;
  onClose(): void;
}

export function Afterwards({ show, ...props }: Props & { show: "replay" | "card" }) {
  const [card, setCard] = useState(show === "card");
  return card ? <ResultCard {...props} /> : <ReplaySheet {...props} onShare={() => setCard(true)} />;
}

/** The last one fetched, so that a second look costs no data. */
let kept: { code: string; replay: Replay } | undefined;

function ReplaySheet({ view, onClose, onShare }: Props & { onShare(): void }) {
  const [replay, setReplay] = useState(
    kept?.code === view.code && kept.replay.round === view.round ? kept.replay : undefined,
  );
  const [fault, setFault] = useState("");

  async function load() {
    setFault("");
    const answer = await postUntilAnswered<Replay>(
      "rooms/replay",
      visit.peek()?.connection.credentials ?? {},
    );
    if (answer.refused) return setFault(answer.refused.error);
    kept = { code: view.code, replay: answer.reply };
    setReplay(answer.reply);
  }

  useEffect(() => void (replay ?? load()), []);

  return (
    <Sheet title={`Replay of round ${view.round}`} onClose={onClose} full>
      {replay && <Player view={view} replay={replay} onShare={onShare} />}
      {!replay && (
        <p class={fault ? "small red" : "small muted"} role="status">
          {fault || "Fetching the round…"}
        </p>
      )}
      {fault && (
        <button type="button" onClick={load}>
          Try again
        </button>
      )}
    </Sheet>
  );
}

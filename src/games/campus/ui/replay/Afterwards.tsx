// The replay and the result card. They are a download of their own, which only those who ask pay for.
import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../../../../client/connection/http.ts";
import { Sheet } from "../../../../client/Sheet.tsx";
import type { Replay } from "../../contract/replay.ts";
import type { Afterword } from "../Overlays.tsx";
import { Player } from "./Player.tsx";
import { ResultCard } from "./ResultCard.tsx";
import "./replay.css";

export function Afterwards({ view, answer, onClose }: Afterword & { onClose(): void }) {
  const [card, setCard] = useState(!answer);
  const [got, setGot] = useState<Answer<Replay>>();
  useEffect(() => void answer?.then(setGot), [answer]);

  if (card) return <ResultCard view={view} onClose={onClose} />;
  return (
    <Sheet title={`Replay of round ${view.round}`} onClose={onClose} full>
      {got && !got.refused ? (
        <Player view={view} replay={got.reply} onShare={() => setCard(true)} />
      ) : (
        <p class={got ? "small red" : "small muted"} role="status">
          {got?.refused?.error ?? "Fetching the round…"}
        </p>
      )}
    </Sheet>
  );
}

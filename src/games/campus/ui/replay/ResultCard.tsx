import { useEffect, useRef, useState } from "preact/hooks";
import { publicUrl } from "../../../../client/boot.ts";
import { saveFile } from "../../../../client/download.ts";
import { Sheet } from "../../../../client/Sheet.tsx";
import type { CampusView } from "../../contract/view.ts";
import { CARD_SIZE, drawCard, wordsOfCard } from "./draw-card.ts";

export function ResultCard({ view, onClose }: { view: CampusView; onClose(): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made ahead, since a share sheet opens only straight after a tap.
  const [picture, setPicture] = useState<File>();
  const words = wordsOfCard(view, publicUrl(""));

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    drawCard(context, view, words);
    context.canvas.toBlob(
      (blob) => blob && setPicture(new File([blob], "camp-us-result.png", { type: "image/png" })),
    );
  }, []);

  const sharing = picture && { files: [picture], text: `${words.headline} on CAMP-US. ${publicUrl("")}` };
  return (
    <Sheet title="Your result card" onClose={onClose}>
      <canvas
        class="result-card"
        ref={canvas}
        width={CARD_SIZE}
        height={CARD_SIZE}
        role="img"
        aria-label={[words.headline, words.why, ...words.lines].join(" ")}
      />
      <div class="even">
        {sharing && navigator.canShare?.(sharing) && (
          <button type="button" class="primary" onClick={() => navigator.share(sharing).catch(() => {})}>
            Share
          </button>
        )}
        <button type="button" disabled={!picture} onClick={() => picture && saveFile(picture)}>
          Save picture
        </button>
      </div>
    </Sheet>
  );
}

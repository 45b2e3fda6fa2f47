import { useState } from "preact/hooks";
import { MAX_ANSWER_LENGTH, NOTES } from "../../contract/minigames.ts";
import { type GameProps, Key } from "./Key.tsx";

const naira = (amount: number): string => `₦${amount.toLocaleString("en")}`;

export function Jollof({ order, paid, onAnswer }: GameProps<"jollof">) {
  const [notes, setNotes] = useState<number[]>([]);
  return (
    <>
      <p>
        {order.map(([dish, price]) => `${dish}\u00a0${naira(price)}`).join(" + ")}. You paid{" "}
        <b>{naira(paid)}</b>. Count your change.
      </p>
      <p class="counted large" role="status">
        {naira(notes.reduce((sum, note) => sum + note, 0))}
      </p>
      <div class="keys four short">
        {NOTES.map((note, index) => (
          <Key
            key={note}
            digit={index + 1}
            off={notes.length >= MAX_ANSWER_LENGTH}
            onPress={() => setNotes((held) => [...held, note])}
          >
            {naira(note)}
          </Key>
        ))}
      </div>
      <div class="keys two short">
        <Key
          digit={NOTES.length + 1}
          off={notes.length === 0}
          onPress={() => setNotes((held) => held.slice(0, -1))}
        >
          Put one back
        </Key>
        <Key digit={NOTES.length + 2} look="primary" onPress={() => onAnswer(notes)}>
          That's it
        </Key>
      </div>
    </>
  );
}

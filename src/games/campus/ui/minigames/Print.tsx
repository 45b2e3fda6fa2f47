import { type GameProps, Key } from "./Key.tsx";
import { usePicks } from "./picks.ts";

export function Print({ pages, onAnswer }: GameProps<"print">) {
  const { picks, toggle } = usePicks(pages.length, onAnswer);
  return (
    <>
      <p>The printer shuffled your pages. Stack them, lowest first.</p>
      <div class="keys three">
        {pages.map((page, index) => (
          <Key
            key={page}
            digit={index + 1}
            look="page"
            pressed={picks.includes(index)}
            onPress={() => toggle(index)}
          >
            <span class="large">p. {page}</span>
            <small class="muted">{picks.includes(index) ? "stacked" : "\u00a0"}</small>
          </Key>
        ))}
      </div>
    </>
  );
}

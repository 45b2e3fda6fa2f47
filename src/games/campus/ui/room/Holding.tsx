import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  detail?: string;
  children?: ComponentChildren;
}

/** A screen with nothing to play yet. */
export function Holding({ title, detail, children }: Props) {
  return (
    <main class="column">
      <p class="wordmark row masthead">CAMP-US</p>
      <h1 class="title">{title}</h1>
      {detail && <p class="muted">{detail}</p>}
      {children}
    </main>
  );
}

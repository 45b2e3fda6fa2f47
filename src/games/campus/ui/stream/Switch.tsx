import type { ComponentChildren } from "preact";

export function Switch(props: { on: boolean; onSwitch(on: boolean): void; children: ComponentChildren }) {
  const { on, onSwitch, children } = props;
  return (
    <button type="button" aria-pressed={on} onClick={() => onSwitch(!on)}>
      {children} <span class="muted">{on ? "on" : "off"}</span>
    </button>
  );
}

import { device, sunlightIsOn } from "../../../../client/device.ts";

export function SunlightSwitch({ quiet }: { quiet?: boolean }) {
  const on = sunlightIsOn();
  return (
    <button
      type="button"
      class={quiet ? "quiet flush" : ""}
      role="switch"
      aria-checked={on}
      aria-label="Sunlight"
      onClick={() => device.update(() => ({ sunlight: on ? "off" : "on" }))}
    >
      Sunlight: {on ? "on" : "off"}
    </button>
  );
}

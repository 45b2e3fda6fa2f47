import type { Settings } from "../../contract/settings.ts";
import { act } from "../visit.ts";
import { type Choice, choice, matches } from "./presets.ts";

const DOOR = choice(
  "joinPolicy",
  "Who can join",
  ["open", "Anyone with the link"],
  ["approve", "Those the host lets in"],
  ["locked", "Nobody (locked)"],
);

export const configure = (settings: Partial<Settings>) => act("configure", { settings });

/** The one setting that can change in mid-round. */
export function DoorSetting({ settings }: { settings: Settings }) {
  const choose = ({ joinPolicy = settings.joinPolicy }: Partial<Settings>) => act("set-door", { joinPolicy });
  return <ChoiceSetting choice={DOOR} settings={settings} onChoose={choose} />;
}

interface ChoiceProps {
  choice: Choice;
  settings: Settings;
  onChoose(sets: Partial<Settings>): void;
}

export function ChoiceSetting({ choice: { label, options }, settings, onChoose }: ChoiceProps) {
  return (
    <label class="field">
      <span class="muted small">{label}</span>
      <select
        value={options.find(({ sets }) => matches(settings, sets))?.label}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex]?.sets ?? {})}
      >
        {options.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </label>
  );
}

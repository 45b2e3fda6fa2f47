import { useState } from "preact/hooks";
import { readBoot } from "../../../../client/boot.ts";
import { DEFAULT_SETTINGS } from "../../contract/defaults.ts";
import { RANGES } from "../../contract/limits.ts";
import type { Settings } from "../../contract/settings.ts";
import type { CampusView, PageData } from "../../contract/view.ts";
import { act, toast } from "../visit.ts";
import { CHOICES, type Choice, DOOR, matches, NUMBERS, type NumberName, PRESETS } from "./setting-fields.ts";

const configure = (settings: Partial<Settings>) => act("configure", { settings });

export function SettingsPanel({ view, editable }: { view: CampusView; editable: boolean }) {
  const { settings } = view;
  const preset = PRESETS.find(({ sets }) => matches(settings, sets));
  return (
    <section class="panel stack settings">
      <div class="row spread">
        <h2>Settings</h2>
        <span class="muted small">{preset?.name ?? "Custom"}</span>
      </div>
      {editable && (
        <div class="even small presets">
          {PRESETS.map(({ name, sets }) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === preset?.name}
              onClick={() => configure(sets)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {preset && <p class="muted small">{preset.about}</p>}
      <details>
        <summary>All settings</summary>
        <fieldset class="stack roomy" disabled={!editable}>
          <CampusSetting campusId={view.campus.id} />
          <DoorSetting settings={settings} />
          {CHOICES.map((choice) => (
            <ChoiceSetting key={choice.label} choice={choice} settings={settings} onChoose={configure} />
          ))}
          <div class="pairs numbers">
            {NUMBERS.map(([name, label]) => (
              <NumberSetting key={name} name={name} label={label} settings={settings} />
            ))}
          </div>
        </fieldset>
      </details>
    </section>
  );
}

/** The one setting that can change in mid-round. */
export function DoorSetting({ settings }: { settings: Settings }) {
  const choose = ({ joinPolicy = settings.joinPolicy }: Partial<Settings>) => act("set-door", { joinPolicy });
  return <ChoiceSetting choice={DOOR} settings={settings} onChoose={choose} />;
}

function CampusSetting({ campusId }: { campusId: string }) {
  return (
    <label class="field">
      <span class="muted small">Campus</span>
      <select
        value={campusId}
        onChange={({ currentTarget }) => act("configure", { settings: {}, campus: currentTarget.value })}
      >
        {readBoot<PageData>().data.campuses.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChoiceProps {
  choice: Choice;
  settings: Settings;
  onChoose(sets: Partial<Settings>): void;
}

function ChoiceSetting({ choice: { label, options }, settings, onChoose }: ChoiceProps) {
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

function NumberSetting({ name, label, settings }: { name: NumberName; label: string; settings: Settings }) {
  // Held while it is being typed, so that someone joining the lobby doesn't wipe it.
  const [draft, setDraft] = useState<string>();
  const [least, widest] = RANGES[name];
  const most = name === "discussSeconds" ? settings.meetingSeconds - 1 : widest;
  const canBeAuto = DEFAULT_SETTINGS[name] === "auto";

  async function commit(text: string) {
    const value = text.trim() === "" ? DEFAULT_SETTINGS[name] : Number(text);
    const whole = !name.endsWith("Seconds");
    const fits = value === "auto" || (value >= least && value <= most && (!whole || Number.isInteger(value)));
    const kind = `${whole ? "a whole number" : "a number"} from ${least} to ${most}`;
    if (fits) await configure({ [name]: value });
    else toast.value = { text: `${label} takes ${kind}${canBeAuto ? ", or nothing for auto" : ""}.` };
    setDraft(undefined);
  }

  return (
    <label class="field">
      <span class="muted small">{label}</span>
      <input
        class="figures"
        inputMode="decimal"
        maxLength={5}
        placeholder={canBeAuto ? "auto" : undefined}
        value={draft ?? (settings[name] === "auto" ? "" : settings[name])}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
    </label>
  );
}

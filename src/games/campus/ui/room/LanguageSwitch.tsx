import { preferences } from "../preferences.ts";

/** Each reader's own choice. It changes how quick lines read, not what is sent. */
export function LanguageSwitch() {
  const pidgin = preferences.current.value.language !== "english";
  return (
    <button
      type="button"
      class="language"
      onClick={() => preferences.update(() => ({ language: pidgin ? "english" : "pidgin" }))}
    >
      {pidgin ? "Read in English" : "Read in Pidgin"}
    </button>
  );
}

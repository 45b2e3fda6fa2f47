import { type ReadonlySignal, signal } from "@preact/signals";

const RELOAD_AFTER_MS = 3000;

/**
 * Code that the first screen doesn't need. Calling the result starts the download, and gives a signal that
 * holds the module once it is here. A browser remembers a failed import until the page is loaded again, so
 * `vital` code reloads the page as soon as the server can be reached.
 */
export function lazy<Module>(
  load: () => Promise<Module>,
  vital = false,
): () => ReadonlySignal<Module | undefined> {
  const module = signal<Module | undefined>(undefined);
  let started = false;
  return () => {
    if (started) return module;
    started = true;
    load().then(
      (loaded) => {
        module.value = loaded;
      },
      () =>
        vital &&
        setInterval(
          () =>
            fetch("health").then(
              ({ ok }) => ok && location.reload(),
              () => {},
            ),
          RELOAD_AFTER_MS,
        ),
    );
    return module;
  };
}

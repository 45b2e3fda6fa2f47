import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../keys.ts";
import type { Bundle } from "./document.ts";

interface Chunk {
  file: string;
  name?: string;
  isEntry?: boolean;
  imports?: string[];
  css?: string[];
}

/** The built pages. */
export interface Site {
  directory: string;
  build: string;
  bundleOf(entry: string): Bundle;
}

export function readSite(directory: string): Site {
  const text = readFileSync(join(directory, "manifest.json"), "utf8");
  const manifest: Record<string, Chunk> = JSON.parse(text);
  const withImports = (chunk: Chunk): Chunk[] => [
    ...(chunk.imports ?? []).flatMap((key) => manifest[key] ?? []).flatMap(withImports),
    chunk,
  ];
  return {
    directory,
    build: digest(text).slice(0, 8),
    bundleOf(entry) {
      const main = Object.values(manifest).find(({ isEntry, name }) => isEntry && name === entry);
      if (!main) throw new Error(`The page "${entry}" has not been built.`);
      const chunks = [...new Set(withImports(main))];
      return {
        script: main.file,
        imports: chunks.filter((chunk) => chunk !== main).map(({ file }) => file),
        styles: chunks.flatMap(({ css = [] }) => css),
      };
    },
  };
}

import { expect, test } from "vitest";
import unilag from "./campuses/unilag.json";
import { CAMPUSES } from "./campuses.ts";
import { readCampusFile } from "./schema.ts";

test("every file in the folder is a campus", () => {
  expect(CAMPUSES.map(({ id }) => id)).toEqual(expect.arrayContaining(["unilag", "oau", "ui", "babcock"]));
});

const ids = unilag.places.map(({ id }) => id);
const ring = (places) => places.map((id, index) => [id, places[(index + 1) % places.length]]);

test.each([
  ["is a dead end", { links: unilag.links.filter((link) => link.join() !== "jaja,mariere") }],
  ["can't be reached", { links: [...ring(ids.slice(0, 6)), ...ring(ids.slice(6))] }],
  ["more than 5 steps", { links: ring(ids) }],
  ["repeated link", { links: [...unilag.links, ["jaja", "jaja"]] }],
  ['"moon" is not one of the places', { gathering: "moon" }],
  ["is on no ring", { rings: unilag.rings.slice(0, 1) }],
  ["errands: Too small", { errands: unilag.errands.slice(0, 11) }],
  ["places: Too small", { places: unilag.places.slice(0, 11) }],
  ["twice", { detours: [...unilag.detours, unilag.detours[0]] }],
  ["its name must be its id", { id: "abu" }],
])("a map's fault is named: %s", (fault, change) => {
  expect(() => readCampusFile("./campuses/unilag.json", { ...unilag, ...change })).toThrow(fault);
});

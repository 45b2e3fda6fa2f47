import { expect, test } from "vitest";
import { distance } from "../../../world/graph.ts";
import unilag from "./campuses/unilag.json";
import { CAMPUSES, prepare } from "./campuses.ts";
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
  ['"moon" is not one', { stations: { moon: ["gen"] } }],
  ["stations.jaja.0", { stations: { jaja: ["chess"] } }],
  ["listed twice", { cameras: { desk: "jaja", watches: ["jaja", "amina", "tinubu"] } }],
  ["its name must be its id", { id: "abu" }],
])("a map's fault is named: %s", (fault, change) => {
  expect(() => readCampusFile("./campuses/unilag.json", { ...unilag, ...change })).toThrow(fault);
});

test("a campus that names no stations or cameras gets cameras far from the gathering place", () => {
  const { stations, cameras, ...plain } = unilag;
  const campus = prepare(readCampusFile("./campuses/unilag.json", plain));
  expect(campus.cameras.desk).toBe("uba-park");
  expect(campus.cameras.watches.map((place) => distance(campus.map.links, place, "uba-park"))).toEqual([
    3, 3, 3,
  ]);
});

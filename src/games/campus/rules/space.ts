/** Where someone or something is. */
export interface Spot {
  readonly place: string;
}

/** The rules ask a space who sees and who reaches whom, and never compare spots themselves. */
export interface Space {
  sees(from: Spot, to: Spot): boolean;
  reaches(from: Spot, to: Spot): boolean;
  /** Near enough to do an errand or press Fix there. */
  reachesPlace(from: Spot, place: string): boolean;
  spotIn(place: string): Spot;
}

const samePlace = (a: Spot, b: Spot): boolean => a.place === b.place;

/** On the dial, a place is all that there is to a spot. */
export const dial: Space = {
  sees: samePlace,
  reaches: samePlace,
  reachesPlace: (from, place) => from.place === place,
  spotIn: (place) => ({ place }),
};

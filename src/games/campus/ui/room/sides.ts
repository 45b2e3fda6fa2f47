export const SIDES = [
  ["crew", "Crew"],
  ["impostor", "Impostors"],
] as const;

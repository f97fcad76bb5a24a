/** The numbers that a technology can improve, and the sorts of thing that have each. */
export const improvable = {
  gathering: ["deposits"],
  production: ["buildings"],
  training: ["units"],
  carrying: ["units"],
  speed: ["units"],
  damage: ["units", "buildings"],
  armour: ["units", "buildings"],
  range: ["units", "buildings"],
  sight: ["units", "buildings"],
} as const;

export type Improvable = keyof typeof improvable;
export type Sort = (typeof improvable)[Improvable][number];

export const improvableNames = Object.keys(improvable).filter(
  (name): name is Improvable => name in improvable,
);

/** These are rates, so only a percentage means anything for them. */
export const rates: readonly Improvable[] = [
  "gathering",
  "production",
  "training",
  "speed",
];

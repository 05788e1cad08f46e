/** The ids of the drawn designs. They are stored, so they never change; the first is the default. */

export const BACKS = ["crimson", "deco", "waves", "knot", "moon", "harlequin", "steppe", "bloom"];

export const BACKGROUNDS = ["felt", "midnight", "wine", "walnut", "lagoon", "dusk"];

export const AVATARS = [
  "fox",
  "owl",
  "bear",
  "cat",
  "panda",
  "rabbit",
  "wolf",
  "horse",
  "tiger",
  "frog",
  "penguin",
  "deer",
];

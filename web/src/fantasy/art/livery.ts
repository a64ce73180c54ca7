/** A player's colour in three shades, as CSS hex. */
export interface Livery {
  main: string;
  dark: string;
  light: string;
}

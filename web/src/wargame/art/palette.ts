/** One paint with its shade and its highlight, as CSS hex colours. */
export interface Tone {
  main: string;
  dark: string;
  light: string;
}

export const INK = "#33211a";
export const IVORY = "#fbf3dc";
export const BLUSH = "#ec9478";

export const SKIN: Tone = { main: "#f6c9a0", dark: "#dda377", light: "#fde3c6" };
export const STEEL: Tone = { main: "#bcc6ce", dark: "#7f8c9a", light: "#f1f6f9" };
export const BRONZE: Tone = { main: "#d59a3e", dark: "#9c6524", light: "#f7d987" };
export const WOOD: Tone = { main: "#b9834a", dark: "#84552d", light: "#dcae72" };
export const LEATHER: Tone = { main: "#7a4d2e", dark: "#54331f", light: "#a16e44" };
export const LINEN: Tone = { main: "#e3d2aa", dark: "#b9a47a", light: "#f5ebd0" };
export const STRAW: Tone = { main: "#e8ca7c", dark: "#bd984b", light: "#f9e9b4" };
export const GINGER: Tone = { main: "#d9772e", dark: "#a5501c", light: "#f2a55c" };
export const IRON: Tone = { main: "#565a63", dark: "#3b3d45", light: "#9aa0ab" };

export const CHESTNUT: Tone = { main: "#b5672f", dark: "#85461f", light: "#d78f52" };
export const DAPPLE: Tone = { main: "#dcd9d2", dark: "#a5a29e", light: "#f7f5f0" };
export const DUN: Tone = { main: "#e2c48f", dark: "#b3925e", light: "#f5e3bb" };
export const HIDE: Tone = { main: "#9b9aa3", dark: "#74737f", light: "#bfbec5" };

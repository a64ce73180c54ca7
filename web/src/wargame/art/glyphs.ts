import type { Figure } from "./figures.ts";

/**
 * Emblems for counters too small to hold a figure: one path each in a 24x24 box, filled with the nonzero rule.
 * Solid parts run clockwise and holes anticlockwise.
 */
export const GLYPHS: Record<Figure, string> = {
  staffman: "M2 19L19 2L22 5L5 22Z",
  light_swordsman: "M12 1L15 5V14H19.5V17.4H14V23H10V17.4H4.5V14H9V5Z",
  spearman: "M12 0L16.6 9L13.5 13V24H10.5V13L7.4 9Z",
  archer: "M5 1C20 3 20 21 5 23V19.6C15.4 17 15.4 7 5 4.4ZM4 1H6V23H4Z" + "M1 10.6H18V7.6L24 12L18 16.4V13.4H1Z",
  heavy_swordsman: "M4 2Q12 0 20 2V22Q12 24 4 22ZM12 5L8 12L12 19L16 12Z",
  axeman: "M10.4 2H13.6V6Q17 6 19 1Q27 8.5 19 16Q17 11 13.6 11V23H10.4V11Q7 11 5 16Q-3 8.5 5 1Q7 6 10.4 6Z",
  halberdier: "M7.6 0L9.4 4V6.5Q14 6.5 17 2.5Q24 9.5 17 16.5Q14 12 9.4 12V24H5.8V11L2 9L5.8 7V4Z",
  cannon: "M4 8L21 2L23.4 8L16 11.6A7.6 7.6 0 0 0 4 15.4C0 15 0 9.4 4 8ZM1 20L7 16.4V20.4L2 23Z" +
    "M6 17a5.6 5.6 0 0 1 11.2 0a5.6 5.6 0 0 1-11.2 0ZM9.8 17a1.8 1.8 0 0 0 3.6 0a1.8 1.8 0 0 0-3.6 0Z",
  light_cavalry: "M3 22C2 12 5 5 10 4L11.4 0.6L14 4.4L22.6 12L20 15.6L13 12.6Q12.6 16 17 22Z",
  heavy_cavalry: "M7 12Q7 6.6 14 6.6Q20.6 6.6 21 11H13V13.8H21.6L23 16L20 23H6Z" +
    "M14 5.2Q8 5 6 9L1 12Q0 0.6 9 0.6Q14 0.6 14 5.2Z",
  elephant: "M0.6 12Q0.6 5 8 5H12Q15 2 19 3.4Q23.4 5 23.4 12V20H20.2V12.4L17 14V21H12.4V16H6.4V21H1.6Z" +
    "M12 6.6Q9 9 11 13.6Q15 14 15.6 10Q14 12.4 12.4 11.8Q11.4 9 12 6.6Z",
  chariot: "M1 12a11 11 0 0 1 22 0a11 11 0 0 1-22 0Z" +
    "M14.3 13.3L17.2 18.6A8.4 8.4 0 0 0 20.3 13.2ZM12 14.6L8.9 19.8A8.4 8.4 0 0 0 15.1 19.8Z" +
    "M9.7 13.3L3.7 13.2A8.4 8.4 0 0 0 6.8 18.6ZM9.7 10.7L6.8 5.4A8.4 8.4 0 0 0 3.7 10.8Z" +
    "M12 9.4L15.1 4.2A8.4 8.4 0 0 0 8.9 4.2ZM14.3 10.7L20.3 10.8A8.4 8.4 0 0 0 17.2 5.4Z",
};

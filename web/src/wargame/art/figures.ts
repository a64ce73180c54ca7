import { place, svgDocument } from "./brush.ts";
import { cannon } from "./cannon.ts";
import { elephant } from "./elephant.ts";
import { archer, axeman, halberdier, heavySwordsman, lightSwordsman, spearman, staffman } from "./foot.ts";
import { chariot, heavyCavalry, lightCavalry } from "./mounted.ts";

export type Figure =
  | "staffman"
  | "light_swordsman"
  | "spearman"
  | "archer"
  | "heavy_swordsman"
  | "axeman"
  | "halberdier"
  | "cannon"
  | "light_cavalry"
  | "heavy_cavalry"
  | "elephant"
  | "chariot";

/** The owner's colours, as CSS hex. */
export interface Livery {
  main: string;
  dark: string;
  light: string;
}

/** A standalone SVG document, scaled so that one hex is 100 units wide. */
export interface Drawing {
  svg: string;
  width: number;
  height: number;
  groundY: number;
}

interface Mould {
  frame: Omit<Drawing, "svg">;
  draw: (livery: Livery, crew: string) => string;
}

const ONE_HEX = { width: 110, height: 140, groundY: 132 };
const TWO_HEXES = { width: 190, height: 160, groundY: 152 };

const MOULDS: Record<Figure, Mould> = {
  staffman: { frame: ONE_HEX, draw: staffman },
  light_swordsman: { frame: ONE_HEX, draw: lightSwordsman },
  spearman: { frame: ONE_HEX, draw: spearman },
  archer: { frame: ONE_HEX, draw: archer },
  heavy_swordsman: { frame: ONE_HEX, draw: heavySwordsman },
  axeman: { frame: ONE_HEX, draw: axeman },
  halberdier: { frame: ONE_HEX, draw: halberdier },
  cannon: { frame: ONE_HEX, draw: cannon },
  light_cavalry: { frame: TWO_HEXES, draw: lightCavalry },
  heavy_cavalry: { frame: TWO_HEXES, draw: heavyCavalry },
  elephant: { frame: TWO_HEXES, draw: elephant },
  chariot: { frame: TWO_HEXES, draw: chariot },
};

export const FIGURES: readonly Figure[] = Object.keys(MOULDS) as Figure[];

const CHARIOT_RIDERS: readonly Figure[] = ["light_swordsman", "spearman", "archer"];

/** A shield in the top corner. `letter` must be a letter or digit, since it goes into markup. */
export function drawBadge(letter: string, { dark }: Livery, mirrored: boolean): string {
  return `<g transform="translate(22 4) scale(${mirrored ? -1 : 1} 1)">` +
    `<path d="M-19 0H19V22Q19 38 0 44Q-19 38-19 22Z" fill="#fff6d8" stroke="${dark}" stroke-width="4"/>` +
    `<text y="29" text-anchor="middle" font-family="sans-serif" font-size="27" font-weight="bold">${letter}</text></g>`;
}

/** The figure faces right. Only a chariot shows its `rider`, and only one who is allowed aboard. */
export function drawFigure(figure: Figure, livery: Livery, rider?: Figure, badge = ""): Drawing {
  const { frame, draw } = MOULDS[figure];
  const crew = rider && CHARIOT_RIDERS.includes(rider) ? MOULDS[rider].draw(livery, "") : "";
  const content = place([frame.width / 2, frame.groundY], 0, draw(livery, crew));
  return { svg: svgDocument(frame.width, frame.height, content + badge), ...frame };
}

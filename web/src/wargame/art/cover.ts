import { group, line, oval, paint, polar, round, solid, svgDocument } from "./brush.ts";
import { drawFigure, type Figure, type Livery } from "./figures.ts";

const WIDTH = 1200;
const HEIGHT = 360;
const HORIZON = 160;

/** `x` is measured from the army's own edge of the picture, `y` is where the figure stands. */
type Post = readonly [figure: Figure, x: number, y: number, rider?: Figure];

const LEFT_ARMY: readonly Post[] = [
  ["elephant", 105, 192],
  ["spearman", 250, 186],
  ["spearman", 335, 186],
  ["spearman", 420, 186],
  ["archer", 62, 328],
  ["cannon", 178, 334],
  ["light_cavalry", 348, 338],
  ["heavy_swordsman", 518, 312],
];

const RIGHT_ARMY: readonly Post[] = [
  ["chariot", 105, 192, "archer"],
  ["halberdier", 250, 186],
  ["halberdier", 335, 186],
  ["halberdier", 420, 186],
  ["staffman", 62, 328],
  ["light_swordsman", 178, 334],
  ["heavy_cavalry", 348, 338],
  ["axeman", 518, 312],
];

function cloud(x: number, y: number, scale: number): string {
  const outline = "M-60 0Q-62-18-40-18Q-34-40-10-34Q8-50 26-28Q48-32 50-14Q68-14 66 0Z";
  return group(`translate(${x} ${y}) scale(${scale})`, paint(outline, "#fdfaf0"));
}

function cypress(x: number, y: number): string {
  return paint(`M${x} ${y}q-11-8 0-36q11 28 0 36Z`, "#7d9a70");
}

function landscape(): string {
  return [
    paint(`M0 0H${WIDTH}V${HORIZON}H0Z`, "#cfe3e6"),
    paint(`M0 70Q600 20 ${WIDTH} 70V${HORIZON}H0Z`, "#deeae3"),
    paint(oval(600, 104, 62), "#f0f0d8"),
    paint(oval(600, 104, 42), "#fbe9ae"),
    cloud(270, 58, 0.9),
    cloud(740, 50, 0.6),
    cloud(985, 56, 0.8),
    paint("M0 112Q110 62 240 104T470 110Q600 150 730 110T960 100T1200 96V170H0Z", "#b7cbb4"),
    paint("M0 140Q160 108 330 136T660 146T940 130T1200 138V170H0Z", "#a1b98c"),
    cypress(500, 154),
    cypress(518, 157),
    cypress(690, 156),
    paint(`M0 ${HORIZON}H${WIDTH}V${HEIGHT}H0Z`, "#8fa662"),
  ].join("");
}

function hexGrid(): string {
  const radius = 100 / Math.sqrt(3);
  const edges: string[] = [];
  for (let row = 0; row < 6; row++) {
    for (let x = (row % 2) * 50; x <= WIDTH + 50; x += 100) {
      // Three sides are enough: the neighbours supply the rest.
      const corners = [-1, 1, 3, 5].map((sixths) =>
        polar([x, radius * (0.5 + 1.5 * row)], radius, (sixths * Math.PI) / 6)
      );
      edges.push(`M${corners.join("L")}`);
    }
  }
  return group(`translate(0 ${HORIZON + 1}) scale(1 0.42)`, line(edges.join(""), "#7f9655", 2.6));
}

function soldier([figure, x, y, rider]: Post, livery: Livery): string {
  const { svg, width, groundY } = drawFigure(figure, livery, rider);
  const reach = round(width * 0.42);
  const perspective = round(0.62 + y / 900);
  return group(
    `translate(${x} ${y}) scale(${perspective})`,
    paint(oval(-3, 6, reach + 6, 13), "#788e51"),
    solid([oval(0, 2, reach, 10), oval(0, -2, reach, 10)], livery.dark),
    paint(oval(0, -2, reach, 10), "#a9bb78"),
    group(`translate(${-width / 2} ${-groundY})`, svg),
  );
}

export function drawCover(left: Livery, right: Livery): string {
  const leftArmy = LEFT_ARMY.map((post) => soldier(post, left)).join("");
  const rightArmy = RIGHT_ARMY.map((post) => soldier(post, right)).join("");
  const mirrored = group(`translate(${WIDTH} 0) scale(-1 1)`, rightArmy);
  return svgDocument(WIDTH, HEIGHT, landscape() + hexGrid() + leftArmy + mirrored);
}

import { select } from "d3-selection";
import { zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import { svgAddress } from "../../shell/widgets.tsx";
import { drawPortrait, type Squad } from "../art/squads.ts";
import type { Briefing } from "../wire.gen.ts";
import { MARGIN, type Point, type Scene, type Spot, type Toy, type Viewer } from "./scene.ts";

const STONE = { wall: "#b9b2a4", tower: "#d3ccbd", ruin: "#9b9484" };
const SPRITE_PX = { width: 96, height: 144 };
const GUN_TOPS = {
  cannon: "M-20-7h46v14h-46z",
  ballista: "M-22-3h46v6h-46zM8-26q14 26 0 52h-5q12-26 0-52z",
  catapult: "M-14-3h36v6h-36zM-20-9a9 9 0 1 0 .1 0z",
};

/** The table from above, for a browser with no WebGL. */
export class FlatView implements Viewer {
  readonly isSolid = false;
  private transform: ZoomTransform = zoomIdentity;
  private isSteerable = true;
  private readonly portraits = new Map<string, HTMLCanvasElement>();
  private readonly behaviour = zoom<HTMLElement, unknown>().scaleExtent([0.05, 4]);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly surface: HTMLElement,
    private readonly briefing: Briefing,
    private readonly onChange: () => void,
  ) {
    this.behaviour.filter((event) => event.type === "wheel" || this.isSteerable).on("zoom", ({ transform }) => {
      this.transform = transform;
      onChange();
    });
    select(surface).call(this.behaviour).on("dblclick.zoom", null);
  }

  dispose() {
    select(this.surface).on(".zoom", null);
  }

  setSteerable(isSteerable: boolean) {
    this.isSteerable = isSteerable;
  }

  resize() {
    this.canvas.width = this.canvas.clientWidth * devicePixelRatio;
    this.canvas.height = this.canvas.clientHeight * devicePixelRatio;
  }

  toScreen = ([x, y]: Spot): Point => this.transform.apply([x, y]);
  toTable = (pixel: Point): Point => this.transform.invert(pixel);

  look() {
    const [length, width] = this.briefing.table;
    const { clientWidth, clientHeight } = this.canvas;
    const scale = Math.min(clientWidth / (length + 2 * MARGIN), clientHeight / (width + MARGIN));
    const fitted = zoomIdentity.translate(clientWidth / 2, clientHeight / 2).scale(scale).translate(
      -length / 2,
      -width / 2,
    );
    select(this.surface).call(this.behaviour.transform, fitted);
  }

  draw({ toys, spentShells }: Scene) {
    const context = this.canvas.getContext("2d")!;
    const { k, x, y } = this.transform;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(k, 0, 0, k, x, y);
    context.fillStyle = "#6f9c52";
    context.fillRect(0, 0, ...this.briefing.table);
    context.strokeStyle = "#4d463b";
    for (const { kind, area: { start, end }, parapet } of this.briefing.obstacles) {
      const box = [...start, end[0] - start[0], end[1] - start[1]] as const;
      context.fillStyle = STONE[kind];
      context.fillRect(...box);
      context.lineWidth = parapet ? 6 : 2;
      context.setLineDash(parapet ? [14, 6] : []);
      context.strokeRect(...box);
    }
    context.setLineDash([]);
    for (const [shellX, shellY] of spentShells) disc(context, shellX, shellY, 6, "#e8641e");
    for (const toy of [...toys.values()].sort((a, b) => a.at[1] - b.at[1])) this.drawToy(context, toy);
  }

  private drawToy(context: CanvasRenderingContext2D, toy: Toy) {
    context.save();
    context.translate(toy.at[0], toy.at[1]);
    disc(context, 0, 0, toy.width / 2 + 1.5, toy.livery.dark);
    disc(context, 0, 0, toy.width / 2 - 1, toy.livery.main);
    context.rotate(
      (toy.isGun ? toy.facing : toy.tilt * Math.sign(Math.cos(toy.tiltToward * Math.PI / 180))) * Math.PI / 180,
    );
    if (toy.isGun) {
      context.fillStyle = "#33241a";
      context.translate(-toy.pull * 8, 0);
      context.fill(new Path2D(GUN_TOPS[toy.look as keyof typeof GUN_TOPS]));
    } else {
      context.drawImage(this.portrait(toy), -toy.height / 3, 8 - toy.height, toy.height * 2 / 3, toy.height);
    }
    context.restore();
  }

  /** Drawing an SVG each frame is slow, so each is rasterised once. */
  private portrait({ look, livery }: Toy): HTMLCanvasElement {
    const key = `${look} ${livery.main}`;
    if (!this.portraits.has(key)) {
      const [image, sprite] = [new Image(), Object.assign(document.createElement("canvas"), SPRITE_PX)];
      image.onload =
        () => (sprite.getContext("2d")!.drawImage(image, 0, 0, sprite.width, sprite.height), this.onChange());
      image.src = svgAddress(drawPortrait(look as Squad, livery));
      this.portraits.set(key, sprite);
    }
    return this.portraits.get(key)!;
  }
}

function disc(context: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

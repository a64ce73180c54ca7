import { select, type Selection } from "d3-selection";
import "d3-transition";
import { zoom, type ZoomBehavior, zoomIdentity, type ZoomTransform } from "d3-zoom";
import { usePreferences } from "../../shell/preferences.ts";
import { HEX_WIDTH, type Point } from "../hexes.ts";
import { FIGURES_FROM_ZOOM } from "./pieces.ts";
import type { Box } from "./terrain.ts";

const CLOSEST = 1.6;
const CLOSEST_WHEN_FRAMING = 0.62;
const FOR_A_FINGER = 0.36;
/** At first sight, so much closer than the whole scene is allowed for the sake of seeing figures. */
const MOST_CROPPING = 1.7;
const GLIDE_MS = 300;

export class Camera {
  transform: ZoomTransform = zoomIdentity;
  private readonly behaviour: ZoomBehavior<HTMLCanvasElement, unknown>;
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly field: Box,
    mayPan: (event: Event) => boolean,
    onMove: () => void,
  ) {
    this.behaviour = zoom<HTMLCanvasElement, unknown>().filter(mayPan).on("zoom", ({ transform }) => {
      this.transform = transform;
      onMove();
    });
    this.selection = select(canvas).call(this.behaviour).on("dblclick.zoom", null);
  }

  /** Call when the canvas changes size. */
  fitLimits() {
    const { x, y, width, height } = this.field;
    const margin = 4 * HEX_WIDTH;
    const { clientWidth, clientHeight } = this.canvas;
    const whole = Math.min(clientWidth / (width + margin), clientHeight / (height + margin));
    this.behaviour.scaleExtent([Math.min(whole, CLOSEST), CLOSEST]);
    this.behaviour.translateExtent([[x - margin, y - margin], [x + width + margin, y + height + margin]]);
  }

  toBoard({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = this.transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  get seen(): Box {
    const { k } = this.transform;
    const [x, y] = this.transform.invert([0, 0]);
    return { x, y, width: this.canvas.clientWidth / k, height: this.canvas.clientHeight / k };
  }

  get middle(): Point {
    const { x, y, width, height } = this.seen;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A negative `margin` asks for the point to be well inside. */
  sees({ x, y }: Point, margin: number, seen = this.seen): boolean {
    return x > seen.x - margin && x < seen.x + seen.width + margin && y > seen.y - margin &&
      y < seen.y + seen.height + margin;
  }

  frame(points: Point[], glide = true) {
    if (!points.length) return;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const { clientWidth, clientHeight } = this.canvas;
    const margin = 4.5 * HEX_WIDTH;
    const fitting = Math.min(clientWidth / (right - left + margin), clientHeight / (bottom - top + margin));
    this.lookAt({ x: (left + right) / 2, y: (top + bottom) / 2 }, glide, Math.min(fitting, CLOSEST_WHEN_FRAMING));
  }

  open(points: Point[]) {
    this.frame(points, false);
    const { k } = this.transform;
    if (k < FIGURES_FROM_ZOOM && k * MOST_CROPPING > FIGURES_FROM_ZOOM) {
      this.lookAt(this.middle, false, FIGURES_FROM_ZOOM);
    }
  }

  /** Zooms in, if hexes are too small to tap, and keeps the point under the finger. */
  approach({ x, y }: Point) {
    if (this.transform.k < FOR_A_FINGER) {
      this.behaviour.scaleTo(this.gliding(), FOR_A_FINGER, this.transform.apply([x, y]));
    }
  }

  /** Pans only if the point is out of sight or near the edge. */
  keepInSight(point: Point) {
    if (!this.sees(point, -HEX_WIDTH)) this.lookAt(point, true);
  }

  lookAt({ x, y }: Point, glide: boolean, scale = this.transform.k) {
    const { clientWidth, clientHeight } = this.canvas;
    const wanted = zoomIdentity.translate(clientWidth / 2, clientHeight / 2).scale(scale).translate(-x, -y);
    const extent: [[number, number], [number, number]] = [[0, 0], [clientWidth, clientHeight]];
    const allowed = this.behaviour.constrain()(wanted, extent, this.behaviour.translateExtent());
    this.behaviour.transform(glide ? this.gliding() : this.selection, allowed);
  }

  zoomBy(factor: number) {
    this.behaviour.scaleBy(this.gliding(), factor);
  }

  private gliding() {
    return usePreferences.getState().pace === "off" ? this.selection : this.selection.transition().duration(GLIDE_MS);
  }
}

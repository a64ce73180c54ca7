import type { Briefing } from "../wire.gen.ts";
import { FlatView } from "./flatView.ts";
import { drawMarks } from "./marks.ts";
import type { Point, Scene, Viewer } from "./scene.ts";
import { SolidView } from "./solidView.ts";

const TAP_SLOP_PX = 8;
const REACH_PX = 26;

export interface Gestures {
  /** The pieces that can be dragged; dragging anything else moves the camera. */
  grabbable: number[];
  /** Pieces that win a near miss. */
  tappable: number[];
  tap: (id: number | null, pixel: Point) => void;
  drag: (id: number, from: Point, to: Point) => void;
  drop: (id: number, from: Point, to: Point) => void;
  cancel: () => void;
}

export const pixelsApart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function hasWebGl(): boolean {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

/** The table widget. It knows no rule: it draws a scene and reports gestures, and only draws after a change. */
export class Tabletop {
  readonly scene: Scene = { toys: new Map(), spentShells: [], trail: [], signs: [], marks: {} };
  readonly viewer: Viewer;
  gestures: Gestures | null = null;

  private readonly listeners = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private frame = 0;
  private isWorldStale = true;
  private press: { from: Point; held: number | null; isTap: boolean } | null = null;

  constructor(world: HTMLCanvasElement, private readonly overlay: HTMLCanvasElement, briefing: Briefing) {
    this.listen(); // first, so that a grabbed piece can keep the camera from taking the drag
    this.viewer = new (hasWebGl() ? SolidView : FlatView)(world, overlay, briefing, () => this.redraw());
    this.resizes.observe(overlay);
    this.resize();
  }

  dispose() {
    this.listeners.abort();
    this.resizes.disconnect();
    this.viewer.dispose();
    cancelAnimationFrame(this.frame);
  }

  /** Marks alone are cheap to draw, so the world is drawn again only if it has changed. */
  redraw(worldToo = true) {
    this.isWorldStale ||= worldToo;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private resize() {
    this.overlay.width = this.overlay.clientWidth * devicePixelRatio;
    this.overlay.height = this.overlay.clientHeight * devicePixelRatio;
    this.viewer.resize();
    this.redraw();
  }

  private draw() {
    const drawsWorld = this.isWorldStale;
    this.isWorldStale = false;
    if (drawsWorld) this.viewer.draw(this.scene);
    const context = this.overlay.getContext("2d")!;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    drawMarks(context, this.viewer, this.scene);
  }

  private nearest(pixel: Point, ids: Iterable<number>): number | null {
    let [found, least]: [number | null, number] = [null, Infinity];
    for (const id of ids) {
      const toy = this.scene.toys.get(id);
      if (!toy) continue;
      const [x, y, z] = toy.at;
      const middle = this.viewer.toScreen([x, y, z + toy.height / 2]);
      const size = Math.max(
        ...[[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(([dx, dy, dz]) =>
          pixelsApart(
            middle,
            this.viewer.toScreen([x + dx! * toy.width / 2, y + dy! * toy.width / 2, z + (1 + dz!) * toy.height / 2]),
          )
        ),
      );
      const apart = pixelsApart(pixel, middle);
      if (apart < Math.max(size, REACH_PX) && apart < least) [found, least] = [id, apart];
    }
    return found;
  }

  private listen() {
    const { overlay } = this;
    const { signal } = this.listeners;
    const pixelOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top } = overlay.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    const abandon = () => {
      if (this.press?.held != null) this.gestures?.cancel();
      this.press = null;
    };
    overlay.addEventListener("pointerdown", (event) => {
      // A second finger makes it a pinch, and a pinch never gives an order.
      if (!event.isPrimary || event.button !== 0) return abandon();
      const from = pixelOf(event);
      this.press = { from, held: this.nearest(from, this.gestures?.grabbable ?? []), isTap: true };
      this.viewer.setSteerable(this.press.held === null);
      overlay.setPointerCapture(event.pointerId);
    }, { signal });
    overlay.addEventListener("pointermove", (event) => {
      const { press } = this;
      if (!press) return;
      press.isTap &&= pixelsApart(press.from, pixelOf(event)) < TAP_SLOP_PX;
      if (!press.isTap && press.held !== null) this.gestures?.drag(press.held, press.from, pixelOf(event));
    }, { signal });
    overlay.addEventListener("pointerup", (event) => {
      const { press, gestures } = this;
      this.press = null;
      if (press?.isTap) {
        gestures?.tap(this.nearest(press.from, [...gestures.grabbable, ...gestures.tappable]), press.from);
      } else if (press && press.held !== null) gestures?.drop(press.held, press.from, pixelOf(event));
    }, { signal });
    overlay.addEventListener("pointercancel", abandon, { signal });
    // Where a spot is on screen, for anything that drives the page from outside.
    Object.assign(overlay, { toScreen: (spot: [number, number, number]) => this.viewer.toScreen(spot) });
  }
}

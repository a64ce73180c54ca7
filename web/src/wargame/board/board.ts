import { apart, type Hex, HEX_WIDTH, hexAt, type Point } from "../hexes.ts";
import type { Briefing } from "../wire.gen.ts";
import { Camera } from "./camera.ts";
import { drawLayers, layersFor } from "./overlays.ts";
import { PiecePainter } from "./pieces.ts";
import { type Marks, type Piece, pieceAt, type Scene } from "./scene.ts";
import { fieldBox, GRASS, Terrain } from "./terrain.ts";

const TAP_SLOP_PX = 7;

export interface Gestures {
  tap: (hex: Hex, how: { adding: boolean; byTouch: boolean }) => void;
  hover: (hex: Hex | null) => void;
  /** The ids of the pieces inside a dragged box. */
  box: (ids: number[]) => void;
  cancel: () => void;
}

/** The board widget. It knows no rule: it draws a scene and reports gestures, and only draws after a change. */
export class Board {
  readonly scene: Scene = { pieces: new Map(), marks: {}, effects: new Set() };
  readonly camera: Camera;
  gestures: Gestures | null = null;
  /** Dragging selects instead of panning, as it does with Shift held. */
  boxing = false;

  private readonly terrain: Terrain;
  private readonly painter: PiecePainter;
  private readonly listeners = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private layers = layersFor({});
  private frame = 0;
  private press: { screen: Point; from: Point; to: Point; isBox: boolean; isTap: boolean } | null = null;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly minimap: HTMLCanvasElement,
    private readonly briefing: Briefing,
  ) {
    this.terrain = new Terrain(fieldBox(briefing.columns, briefing.rows));
    this.painter = new PiecePainter(briefing, () => this.redraw());
    const mayPan = (event: Event) =>
      event.type === "wheel" || !(this.boxing || (event as MouseEvent).shiftKey || (event as MouseEvent).button === 2);
    this.camera = new Camera(canvas, this.terrain.field, mayPan, () => this.redraw());
    this.listen();
    this.resizes.observe(canvas);
    this.resize();
  }

  dispose() {
    this.listeners.abort();
    this.resizes.disconnect();
    cancelAnimationFrame(this.frame);
  }

  setPieces(pieces: Map<number, Piece>) {
    this.scene.pieces = pieces;
    this.redraw();
  }

  setMarks(marks: Marks) {
    this.scene.marks = marks;
    this.layers = layersFor(marks);
    this.redraw();
  }

  redraw() {
    // Where a hex is on screen, for anything that drives the page from outside.
    const { k, x, y } = this.camera.transform;
    this.canvas.dataset.camera = `${k} ${x} ${y}`;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private resize() {
    for (const canvas of [this.canvas, this.minimap]) {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    }
    this.camera.fitLimits();
    this.draw();
  }

  private listen() {
    const { canvas, minimap, camera } = this;
    const { signal } = this.listeners;
    canvas.addEventListener("pointerdown", (event) => {
      const from = camera.toBoard(event);
      const isBox = this.boxing || event.shiftKey;
      // A second finger makes it a pinch, and a pinch never gives an order.
      const isPress = event.isPrimary && event.button === 0;
      this.press = isPress ? { screen: { x: event.x, y: event.y }, from, to: from, isBox, isTap: true } : null;
      if (isPress && isBox) canvas.setPointerCapture(event.pointerId);
    }, { signal });
    canvas.addEventListener("pointermove", (event) => {
      if (this.press) {
        this.press.to = camera.toBoard(event);
        this.press.isTap &&= apart(this.press.screen, event) < TAP_SLOP_PX;
        if (this.press.isBox) this.redraw();
      } else if (event.pointerType === "mouse") this.gestures?.hover(this.hexUnder(camera.toBoard(event)));
    }, { signal });
    addEventListener("pointerup", (event) => this.release(event), { signal });
    canvas.addEventListener("pointercancel", () => (this.press = null), { signal });
    canvas.addEventListener("pointerleave", () => this.gestures?.hover(null), { signal });
    canvas.addEventListener("contextmenu", (event) => (event.preventDefault(), this.gestures?.cancel()), { signal });
    for (const type of ["pointerdown", "pointermove"] as const) {
      minimap.addEventListener(type, ({ buttons, offsetX, offsetY }) => {
        const { x, y, width, height } = this.terrain.field;
        const [across, down] = [offsetX / minimap.clientWidth, offsetY / minimap.clientHeight];
        if (buttons) camera.lookAt({ x: x + across * width, y: y + down * height }, false);
      }, { signal });
    }
  }

  private release(event: PointerEvent) {
    const { press } = this;
    this.press = null;
    const hex = press?.isTap && this.hexUnder(press.from);
    const byTouch = event.pointerType !== "mouse";
    if (hex) {
      const isPickingUp = !this.scene.marks.selected?.length && pieceAt(this.scene.pieces, hex);
      if (byTouch && isPickingUp) this.camera.approach(press.from);
      this.gestures?.tap(hex, { adding: press.isBox, byTouch });
    } else if (press?.isBox) {
      const { from, to } = press;
      const holds = ({ x, y }: Point) => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      this.gestures?.box(
        [...this.scene.pieces].filter(([, { head, tail }]) => holds(head) || holds(tail)).map(([id]) => id),
      );
      this.redraw();
    }
  }

  private hexUnder(point: Point): Hex | null {
    const [column, row] = hexAt(point);
    return column >= 0 && row >= 0 && column < this.briefing.columns && row < this.briefing.rows ? [column, row] : null;
  }

  private draw() {
    const context = this.canvas.getContext("2d")!;
    const { camera, press } = this;
    const { k, x, y } = camera.transform;
    const scale = k * devicePixelRatio;
    context.reset();
    context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
    this.terrain.draw(context, scale);
    drawLayers(context, this.layers);
    const { seen } = camera;
    this.painter.draw(context, this.scene, k, (point) => camera.sees(point, 2 * HEX_WIDTH, seen));
    for (const effect of this.scene.effects) {
      context.save();
      effect(context);
      context.restore();
    }
    if (press?.isBox && !press.isTap) {
      context.beginPath();
      context.rect(press.from.x, press.from.y, press.to.x - press.from.x, press.to.y - press.from.y);
      [context.fillStyle, context.strokeStyle, context.lineWidth] = ["#ffe14d30", "#ffe14d", 2 / k];
      context.fill();
      context.stroke();
    }
    this.drawMinimap();
  }

  private drawMinimap() {
    const context = this.minimap.getContext("2d")!;
    const { field } = this.terrain;
    const [across, down] = [this.minimap.width / field.width, this.minimap.height / field.height];
    context.setTransform(across, 0, 0, down, -field.x * across, -field.y * down);
    context.fillStyle = GRASS;
    context.fillRect(field.x, field.y, field.width, field.height);
    for (const { head, tail, livery, side } of this.scene.pieces.values()) {
      context.fillStyle = side % 2 ? livery.dark : livery.main;
      for (const { x, y } of [head, tail]) context.fillRect(x - 65, y - 65, 130, 130);
    }
    const { x, y, width, height } = this.camera.seen;
    [context.strokeStyle, context.lineWidth] = ["#fffdf0", 1.5 * devicePixelRatio / across];
    context.strokeRect(x, y, width, height);
  }
}

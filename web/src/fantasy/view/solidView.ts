import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene as World,
  SphereGeometry,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { usePreferences } from "../../shell/preferences.ts";
import { obstacleModel } from "../art/forts.ts";
import { type GunLook, type GunModel, gunModel } from "../art/guns.ts";
import { roomModel } from "../art/room.ts";
import type { Squad } from "../art/squads.ts";
import { warriorModel } from "../art/warriors.ts";
import type { Briefing } from "../wire.gen.ts";
import {
  forward,
  MARGIN,
  middleOf,
  type Point,
  type Scene,
  type Spot,
  type Toy,
  type Vantage,
  type Viewer,
} from "./scene.ts";

const RADIANS = Math.PI / 180;
const GLIDE_MS = 450;
const SHELL = new SphereGeometry(5.5, 8, 6);
const IRON = new MeshLambertMaterial({ color: "#e8641e" });

const inWorld = ([x, y, z]: Spot) => new Vector3(x, z, y);

interface Model {
  key: string;
  leaning: Group;
  body: Object3D;
  gun: GunModel | null;
}

/** The table in three dimensions. Its constructor throws where there is no WebGL. */
export class SolidView implements Viewer {
  readonly isSolid = true;
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly camera = new PerspectiveCamera(34, 1, 20, 20_000);
  private readonly controls: OrbitControls;
  private readonly forts = new Group();
  private readonly shells = new Group();
  private readonly models = new Map<number, Model>();
  private glide: { from: [Vector3, Vector3]; to: [Vector3, Vector3]; began: number } | null = null;
  private hasLooked = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    surface: HTMLElement,
    private readonly briefing: Briefing,
    private readonly onChange: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.world.background = new Color("#6b4a2b");
    for (const { kind, area, height, parapet } of briefing.obstacles) {
      const model = obstacleModel(kind, area.end[0] - area.start[0], area.end[1] - area.start[1], height, parapet);
      model.position.copy(inWorld([...middleOf(area), 0]));
      this.forts.add(model);
    }
    this.world.add(
      roomModel(...briefing.table),
      this.forts,
      this.shells,
      new HemisphereLight("#fff6e4", "#8a7a5c", 1.7),
    );
    this.addSun();
    this.controls = new OrbitControls(this.camera, surface);
    Object.assign(this.controls, {
      minDistance: 180,
      maxDistance: 9000,
      maxPolarAngle: 1.45,
      screenSpacePanning: false,
      zoomToCursor: true,
    });
    this.controls.addEventListener("start", () => (this.glide = null));
    this.controls.addEventListener("change", onChange);
  }

  private addSun() {
    const [length, width] = this.briefing.table;
    const sun = new DirectionalLight("#fff3dc", 1.8);
    sun.target.position.set(length / 2, 0, width / 2);
    sun.position.set(length / 2 - 700, 1700, width / 2 + 900);
    const half = Math.hypot(length, width) / 2 + MARGIN;
    Object.assign(sun.shadow.camera, {
      left: -half,
      right: half,
      top: half,
      bottom: -half,
      near: -half,
      far: 2500 + half,
    });
    sun.shadow.mapSize.set(2048, 2048);
    sun.shadow.normalBias = 1.5;
    sun.castShadow = true;
    this.world.add(sun, sun.target);
  }

  dispose() {
    this.controls.dispose();
    this.renderer.dispose();
  }

  setSteerable(isSteerable: boolean) {
    this.controls.enableRotate = isSteerable;
  }

  resize() {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
  }

  toScreen(spot: Spot): Point {
    const { x, y, z } = inWorld(spot).project(this.camera);
    return z > 1 ? [NaN, NaN] : [(x + 1) / 2 * this.canvas.clientWidth, (1 - y) / 2 * this.canvas.clientHeight];
  }

  toTable([x, y]: Point, height?: number): Point {
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2(2 * x / this.canvas.clientWidth - 1, 1 - 2 * y / this.canvas.clientHeight),
      this.camera,
    );
    const onFort = height === undefined ? caster.intersectObject(this.forts)[0]?.point : undefined;
    // A little further along the ray, so that pointing at a wall's face means its top.
    const point = onFort?.addScaledVector(caster.ray.direction, 3) ??
      caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -(height ?? 0)), new Vector3()) ??
      caster.ray.at(9000, new Vector3());
    return [point.x, point.z];
  }

  look(vantage: Vantage, scene: Scene, side: number) {
    const gun = typeof vantage === "object" ? scene.toys.get(vantage.behind) : undefined;
    const from: [Vector3, Vector3] = [this.camera.position.clone(), this.controls.target.clone()];
    const to = gun ? behind(gun) : this.overview(vantage === "top", side);
    const glides = this.hasLooked && usePreferences.getState().pace !== "off";
    this.glide = glides ? { from, to, began: performance.now() } : null;
    this.hasLooked = true;
    this.place(...(glides ? from : to));
    this.onChange();
  }

  private place(position: Vector3, target: Vector3) {
    this.camera.position.copy(position);
    this.controls.target.copy(target);
    this.controls.update();
    this.camera.updateMatrixWorld();
  }

  /** From a long edge on a wide screen and from the player's own end on a tall one, just far enough to see it all. */
  private overview(isTop: boolean, side: number): [Vector3, Vector3] {
    const [length, width] = this.briefing.table;
    const isTall = this.camera.aspect < 1;
    const yaw = (isTall ? forward(this.briefing, side) + 180 : 90) * RADIANS;
    const pitch = (isTop ? 89.5 : isTall ? 52 : 46) * RADIANS;
    const outward = new Vector3(Math.cos(yaw) * Math.cos(pitch), Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch));
    const target = new Vector3(length / 2, 0, width / 2).addScaledVector(outward.clone().setY(0), 90);
    const corners = [-MARGIN * 0.8, length + MARGIN * 0.8].flatMap((x) => [0, width].map((y) => inWorld([x, y, 0])));
    const probe = this.camera.clone();
    for (let distance = 400;; distance *= 1.02) {
      probe.position.copy(target).addScaledVector(outward, distance);
      probe.lookAt(target);
      probe.updateMatrixWorld();
      const seen = corners.map((corner) => corner.clone().project(probe));
      if (distance > 9000 || seen.every(({ x, y, z }) => Math.max(Math.abs(x), Math.abs(y), z) < 1)) {
        return [probe.position, target];
      }
    }
  }

  draw(scene: Scene) {
    if (this.glide) {
      const { from, to, began } = this.glide;
      const progress = Math.min((performance.now() - began) / GLIDE_MS, 1);
      const eased = progress * progress * (3 - 2 * progress);
      if (progress === 1) this.glide = null;
      this.place(from[0].clone().lerp(to[0], eased), from[1].clone().lerp(to[1], eased));
      this.onChange();
    }
    for (const [id, { leaning }] of this.models) leaning.visible = scene.toys.has(id);
    for (const [id, toy] of scene.toys) pose(this.modelFor(id, toy), toy);
    const lying = scene.spentShells.map(([x, y, z]): Spot => [x, y, z + 5]);
    this.showShells([...lying, ...scene.trail.slice(-1)]);
    this.renderer.render(this.world, this.camera);
  }

  private modelFor(id: number, toy: Toy): Model {
    const key = `${toy.look} ${toy.livery.main}`;
    let model = this.models.get(id);
    if (model?.key !== key) {
      model?.leaning.removeFromParent();
      const gun = toy.isGun ? gunModel(toy.look as GunLook, toy.livery) : null;
      const body = gun?.object ?? warriorModel(toy.look as Squad, toy.livery, id);
      const [width, height] = gun ? [60, 40] : [24, 54];
      body.scale.set(toy.width / width, toy.height / height, toy.width / width);
      this.models.set(id, model = { key, gun, body, leaning: new Group().add(body) });
      this.world.add(model.leaning);
    }
    return model;
  }

  private showShells(spots: Spot[]) {
    while (this.shells.children.length < spots.length) {
      this.shells.add(Object.assign(new Mesh(SHELL, IRON), { castShadow: true }));
    }
    this.shells.children.forEach((shell, index) => {
      const spot = spots[index];
      shell.visible = spot !== undefined;
      if (spot) shell.position.copy(inWorld(spot));
    });
  }
}

function behind(gun: Toy): [Vector3, Vector3] {
  const ahead = new Vector3(Math.cos(gun.facing * RADIANS), 0, Math.sin(gun.facing * RADIANS));
  const at = inWorld(gun.at);
  return [at.clone().addScaledVector(ahead, -720).setY(at.y + 290), at.clone().addScaledVector(ahead, 330)];
}

function pose({ leaning, body, gun }: Model, toy: Toy) {
  const toward = toy.tiltToward * RADIANS;
  leaning.position.copy(inWorld(toy.at));
  leaning.setRotationFromAxisAngle(new Vector3(Math.sin(toward), 0, -Math.cos(toward)), toy.tilt * RADIANS);
  body.rotation.y = -toy.facing * RADIANS;
  gun?.aim(toy.elevation);
  gun?.pull(toy.pull);
}

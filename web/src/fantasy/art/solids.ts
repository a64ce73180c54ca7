// Parts carry their paint as vertex colours, so a whole toy merges into one draw call.
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  Shape,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { times } from "./scatter.ts";

export type Part = BufferGeometry;
export type Point = readonly [x: number, y: number, z: number];

const PLASTIC = new MeshLambertMaterial({ vertexColors: true });
const UP = new Vector3(0, 1, 0);

export function painted(colour: ColorRepresentation, geometry: BufferGeometry): Part {
  const part = geometry.index ? geometry.toNonIndexed() : geometry;
  const { r, g, b } = new Color(colour);
  part.deleteAttribute("uv");
  part.setAttribute(
    "color",
    new Float32BufferAttribute(times(part.getAttribute("position").count, () => [r, g, b]).flat(), 3),
  );
  return part;
}

export function box(colour: ColorRepresentation, size: Point, centre: Point): Part {
  return painted(colour, new BoxGeometry(...size)).translate(...centre);
}

export function ball(colour: string, radius: number, centre: Point, sides = 8): Part {
  return painted(colour, new SphereGeometry(radius, sides, Math.ceil(sides * 0.6))).translate(...centre);
}

export function rod(colour: string, from: Point, to: Point, radius: number, endRadius = radius, sides = 4): Part {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const length = span.length();
  return painted(colour, new CylinderGeometry(endRadius, radius, length, sides))
    .translate(0, length / 2, 0)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()))
    .translate(...from);
}

/** An upright cylinder or cone on the Y axis. */
export function drum(colour: string, bottom: number, top: number, radius: number, topRadius = radius, sides = 8): Part {
  return rod(colour, [0, bottom, 0], [0, top, 0], radius, topRadius, sides);
}

/** A flat cut-out facing +X, with its outline as seen from the front. */
export function plate(colour: string, outline: [number, number][], thickness: number): Part {
  const shape = new Shape(outline.map(([across, up]) => new Vector2(across, up)));
  return painted(colour, new ExtrudeGeometry(shape, { depth: thickness, bevelEnabled: false }))
    .translate(0, 0, -thickness / 2).rotateY(Math.PI / 2);
}

export function bothSides(make: (side: number) => Part[]): Part[] {
  return [...make(1), ...make(-1)];
}

export function join(parts: Part[]): Part {
  const whole = mergeGeometries(parts);
  whole.computeVertexNormals();
  return whole;
}

export function toy(geometry: Part): Mesh {
  const mesh = new Mesh(geometry, PLASTIC);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

const moulds = new Map<string, Part>();

/** Every toy with the same key shares one geometry, so callers have nothing to dispose of. */
export function moulded(key: unknown[], parts: () => Part[]): Mesh {
  const name = JSON.stringify(key);
  const geometry = moulds.get(name) ?? join(parts());
  moulds.set(name, geometry);
  return toy(geometry);
}

/** Repeatable numbers in 0..1, so that every player sees the same stones and planks. */
export function scatter(seed: number): () => number {
  let state = Math.round(seed) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function starCorners(points: number, outer: number, inner: number): [number, number][] {
  return times(points * 2, (index) => {
    const angle = index * Math.PI / points;
    const reach = index % 2 ? inner : outer;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
}

import { bench as fantasy } from "../fantasy/editor/bench.ts";
import { bench as wargame } from "../wargame/editor/bench.ts";
import type { Bench } from "./editing.ts";

export const BENCHES: Record<string, Bench> = { wargame, fantasy };

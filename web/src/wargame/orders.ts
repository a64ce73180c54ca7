import { type Game, latest } from "./game.ts";
import { covers, type Hex, same } from "./hexes.ts";
import type { Action, Battle, BattleOdds, Charge, March, Moved, Plan, ShotOdds, UnitView } from "./wire.gen.ts";

/** Something that the selected units could do about one hex, as the server offered or planned it. */
export interface Order {
  verb: "march" | "attack" | "charge" | "approach" | "shoot" | "fire" | "finish" | "destroy" | "mount";
  actions: Action[];
  moves: Moved[];
  odds: BattleOdds | ShotOdds | null;
  target: UnitView | null;
  /** For a battle that needs no moves: everyone who could join it. */
  candidates?: number[];
}

export interface Manner {
  contact: boolean;
  keep_pace: boolean;
}

/** `benched` are units that the player has left out of a battle. */
export async function ordersAt(game: Game, selected: number[], hex: Hex, manner: Manner, benched: number[]) {
  const target = game.view.units.find((unit) => covers(unit, hex));
  if (!target) return await marchTo(game, selected, hex, manner);
  const found = await Promise.all([shots(game, selected, target, hex), melee(game, selected, target, benched)]);
  return [...atHand(game, selected, target), ...found.flat()];
}

async function marchTo({ link, options }: Game, units: number[], to: Hex, manner: Manner): Promise<Order[]> {
  if (!options.units.some(({ unit, can_move }) => can_move && units.includes(unit))) return [];
  // One unit goes just where it is sent, into contact too.
  const march: March = { type: "March", units, to, ...manner, contact: manner.contact || units.length === 1 };
  const plan = await link.ask<Plan>(march);
  return plan?.moves.length
    ? [{ verb: "march", actions: [plan.action], moves: plan.moves, odds: null, target: null }]
    : [];
}

function atHand(game: Game, selected: number[], target: UnitView): Order[] {
  const able = game.options.units.filter(({ unit }) => !selected.length || selected.includes(unit));
  const rider = able.find(({ mount }) => selected.length && mount.includes(target.id));
  const finisher = able.find(({ finish_off }) => finish_off.includes(target.id));
  const order = (verb: Order["verb"], action: Action): Order => ({
    verb,
    actions: [action],
    moves: [],
    odds: null,
    target,
  });
  return [
    ...(rider ? [order("mount", { type: "Mount", unit: rider.unit, chariot: target.id })] : []),
    ...(finisher
      ? [order(target.stunned ? "finish" : "destroy", { type: "FinishOff", unit: finisher.unit, target: target.id })]
      : []),
  ];
}

async function shots({ link, options }: Game, selected: number[], target: UnitView, at: Hex): Promise<Order[]> {
  const able = options.units.filter(({ unit }) => selected.includes(unit));
  const arrows = able.filter(({ shoot }) => shoot.includes(target.id))
    .map(({ unit }): Action => ({ type: "Shoot", unit, target: target.id }));
  const balls = able.filter(({ fire }) => fire.some((aim) => same(aim, at)))
    .map(({ unit }): Action => ({ type: "Fire", unit, at }));
  const orders: Order[] = [];
  for (const [verb, volley] of [["shoot", arrows], ["fire", balls]] as const) {
    const odds = await Promise.all(volley.map((shot) => link.preview<ShotOdds>(shot)));
    const likeliestFirst = volley.map((shot, index) => ({ shot, odds: odds[index] ?? null }))
      .sort((a, b) => (b.odds?.hit_on ?? 0) - (a.odds?.hit_on ?? 0));
    const actions = likeliestFirst.map(({ shot }) => shot);
    if (likeliestFirst[0]) orders.push({ verb, actions, moves: [], odds: likeliestFirst[0].odds, target });
  }
  return orders;
}

async function melee(game: Game, selected: number[], target: UnitView, benched: number[]): Promise<Order[]> {
  const { link, options, view } = game;
  // In a mixed group the shooters stay back and shoot.
  const fighters = view.units.filter(({ id, kind }) => selected.includes(id) && game.profile(kind).weapon === "none");
  const units = fighters.length ? fighters.map(({ id }) => id) : selected;
  const plan = units.length
    ? await link.ask<Plan>({ type: "Charge", units, target: target.id } satisfies Charge)
    : null;
  if (plan?.moves.length) {
    const approach: Order = { verb: "approach", actions: [plan.action], moves: plan.moves, odds: null, target };
    if (!plan.battle) return [approach];
    return [{ ...approach, verb: "charge", actions: [plan.action, plan.battle], odds: plan.odds }, approach];
  }
  const candidates = options.fights.find(({ battle }) => battle.target === target.id)?.battle.attackers;
  if (!candidates) return [];
  const battle: Battle = {
    type: "Battle",
    target: target.id,
    attackers: candidates.filter((id) => !benched.includes(id)),
  };
  return [{
    verb: "attack",
    actions: [battle],
    moves: [],
    odds: await link.preview<BattleOdds>(battle),
    target,
    candidates,
  }];
}

/** Stops at a refusal, and does not waste a volley on a target that has fallen. */
export async function carryOut({ link, act }: Game, { actions, target }: Order) {
  for (const action of actions) {
    const isGone = target && !latest(link).view.units.some(({ id }) => id === target.id);
    if (isGone || latest(link).view.outcome || !await act(action)) return;
  }
}

export async function resolveOwedFights({ link, act }: Game) {
  const owed = () => latest(link).options.fights.find((fight) => fight.owed);
  for (let fight = owed(); fight && await act(fight.battle);) fight = owed();
}

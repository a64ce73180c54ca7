import { createStore } from "zustand";
import { call } from "../shell/api.ts";
import { notify } from "../shell/notices.ts";
import { causeOf, flawInWords } from "../shell/ruleWords.ts";
import type { Flaw, OpenMod } from "../shell/wire.gen.ts";
import type { Table } from "./tables.ts";

const MOST_UNDOS = 200;

export interface DraftState {
  table: Table;
  /** What the server holds; `flaw` is about this one. */
  saved: Table;
  flaw: Flaw | null;
  /** How the game begins, as of the last time that there was no flaw. */
  shown: Pick<OpenMod, "briefing" | "view"> | null;
  past: Table[];
  future: Table[];
  errands: number;
}

/** A mod being edited. Every change is saved at once, one request at a time, and the server judges it. */
export class Draft {
  readonly id: string;
  readonly store;
  private revision: number;
  private errands = Promise.resolve();
  private typingIn: string | null = null;

  constructor(opened: OpenMod) {
    const { id, revision, table, flaw } = opened.mod;
    this.id = id;
    this.revision = revision;
    this.store = createStore<DraftState>(() => (
      { table, saved: table, flaw, shown: flaw ? null : opened, past: [], future: [], errands: 0 }
    ));
  }

  /** Changes in a row to one `field` are undone together. */
  edit(table: Table, field: string | null = null) {
    const { table: before, past } = this.store.getState();
    const goesOn = field !== null && field === this.typingIn;
    this.show({ table, past: goesOn ? past : [...past.slice(-MOST_UNDOS), before], future: [] });
    this.typingIn = field;
  }

  /** For the board: a change that would spoil a sound mod is refused, with the reason. */
  attempt(change: (state: DraftState) => Table | null) {
    this.queue(async () => {
      const state = this.store.getState();
      // The board is out of date while the rules have a flaw.
      if (state.flaw?.key.startsWith("rules")) return notify({ key: "mend-first", detail: flawInWords(state.flaw) });
      const table = change(state);
      if (!table) return;
      const answer = state.flaw ? null : await this.send(table, true);
      if (answer?.mod.flaw) notify({ key: "cannot-place", detail: causeOf(answer.mod.flaw) });
      else if (this.store.getState().table === state.table) this.edit(table);
    });
  }

  undo() {
    const { table, past, future } = this.store.getState();
    if (past.length) this.show({ table: past.at(-1), past: past.slice(0, -1), future: [table, ...future] });
  }

  redo() {
    const { table, past, future } = this.store.getState();
    if (future.length) this.show({ table: future[0], past: [...past, table], future: future.slice(1) });
  }

  save() {
    this.queue(async () => {
      const { table, saved } = this.store.getState();
      if (table !== saved) await this.send(table, false);
    });
  }

  private show(state: Partial<DraftState>) {
    this.typingIn = null;
    this.store.setState(state);
    this.save();
  }

  private queue(errand: () => Promise<void>) {
    const count = (more: number) => this.store.setState(({ errands }) => ({ errands: errands + more }));
    count(1);
    this.errands = this.errands.then(errand).catch(reportError).finally(() => count(-1));
  }

  private async send(table: Table, only_if_sound: boolean) {
    const answer = await call<OpenMod>("PUT", `mods/${this.id}`, { revision: this.revision, table, only_if_sound });
    if (answer && !(only_if_sound && answer.mod.flaw)) {
      const { revision, flaw } = answer.mod;
      this.revision = revision;
      this.store.setState(({ shown }) => ({ saved: table, flaw, shown: flaw ? shown : answer }));
    }
    return answer;
  }
}

import { flushSync } from "react-dom";
import { createStore } from "zustand";
import { dismiss, notify } from "./notices.ts";
import type { Company, Done, Note, Pinged, Refused, Reply, Request, Snapshot, Standing, Update } from "./wire.gen.ts";

const RETRY_MS = 1000;
const TABLE_LOADS_MS = 8000;
const LOG_LENGTH = 3000;
const FATAL_CLOSES: Record<number, string> = { 4404: "no-such-game", 4500: "damaged-game" };

type Unnumbered<R> = R extends Request ? Omit<R, "id"> : never;

/** The last snapshot, with who is at the table now. */
export type Seating = Omit<Snapshot, "type"> & Omit<Company, "type">;

export interface LinkState {
  table: Seating | null;
  notes: Note[];
  ping: Pinged | null;
  standing: Standing | null;
  log: unknown[];
  /** How many events have reached the log since the page was opened. */
  told: number;
  online: boolean;
  fatal: string | null;
  /** Events are being played, so `standing` is behind the server. */
  playing: boolean;
  /** What is playing happened while the player was away. */
  recapping: boolean;
  /** Changes sent and not yet answered. */
  unanswered: number;
}

/** Plays an update's events, calling `tell` as each should reach the log. */
export type Animator = (events: unknown[], tell: (event: unknown) => void) => Promise<void>;

/** The connection to one game. It reconnects by itself, and sends again what was not answered. */
export class Link {
  readonly store = createStore<LinkState>(() => ({
    table: null,
    notes: [],
    ping: null,
    standing: null,
    log: [],
    told: 0,
    online: false,
    fatal: null,
    playing: false,
    recapping: false,
    unanswered: 0,
  }));
  animator: Animator | null = null;
  /** Set by the player, and cleared once the backlog has been shown. */
  skipping = false;

  private socket!: WebSocket;
  private closed = false;
  private seat: number | null = null;
  private backlog: Reply[] = [];
  private draining = false;
  private readonly waiting = new Map<string, { request: Request; settle: (reply: Done | Refused) => void }>();

  constructor(readonly gameId: string) {
    this.connect();
  }

  close() {
    this.closed = true;
    this.socket.close();
  }

  skip() {
    this.skipping = this.store.getState().playing;
  }

  async sit(seat: number | null, recap = false) {
    this.seat = seat;
    await this.change({ type: "Sit", seat, recap });
  }

  /** Resolves once the result is on screen; to false, after telling the player, if it was refused. */
  act(action: unknown): Promise<boolean> {
    return this.change({ type: "Act", action });
  }

  undo(): Promise<boolean> {
    return this.change({ type: "Undo" });
  }

  /** Both resolve to null if refused. */
  preview = <T>(action: unknown) => this.answer<T>({ type: "Preview", action });
  ask = <T>(question: unknown) => this.answer<T>({ type: "Ask", question });

  async answer<T>(request: Unnumbered<Request>): Promise<T | null> {
    const reply = await this.send(request);
    return reply.type === "Done" ? reply.answer as T : null;
  }

  async change(request: Unnumbered<Request>): Promise<boolean> {
    return await this.request(request) !== undefined;
  }

  /** Resolves to the answer; or to undefined, after telling the player, if it was refused. */
  async request<T>(request: Unnumbered<Request>): Promise<T | undefined> {
    if (request.type !== "Sit") dismiss();
    this.store.setState(({ unanswered }) => ({ unanswered: unanswered + 1 }));
    const reply = await this.send(request);
    this.store.setState(({ unanswered }) => ({ unanswered: unanswered - 1 }));
    if (reply.type === "Refused") notify({ key: `refusal-${reply.code}`, rule: reply.rule });
    return reply.type === "Done" ? reply.answer as T : undefined;
  }

  private send(unnumbered: Unnumbered<Request>): Promise<Done | Refused> {
    const request = { ...unnumbered, id: newId() };
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
    return new Promise((settle) => this.waiting.set(request.id, { request, settle }));
  }

  private connect() {
    const address = new URL(`api/games/${encodeURIComponent(this.gameId)}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = this.socket = new WebSocket(address);
    socket.onopen = () => {
      this.store.setState({ online: true });
      const again = [...this.waiting.values()].map(({ request }) => request);
      if (this.seat !== null) void this.sit(this.seat, true);
      for (const request of again) socket.send(JSON.stringify(request));
    };
    socket.onmessage = ({ data }) => {
      const reply: Reply = JSON.parse(data);
      // Talk does not wait for an animation to end.
      if (reply.type === "Note") this.store.setState(({ notes }) => ({ notes: [...notes, reply] }));
      else if (reply.type === "Pinged") this.store.setState({ ping: reply });
      else this.backlog.push(reply);
      void this.drain();
    };
    socket.onclose = ({ code }) => {
      const fatal = FATAL_CLOSES[code] ?? null;
      this.store.setState({ online: false, fatal });
      if (!fatal) setTimeout(() => this.closed || this.connect(), RETRY_MS);
    };
  }

  private async drain() {
    if (this.draining) return;
    this.draining = true;
    try {
      for (let reply = this.backlog.shift(); reply; reply = this.backlog.shift()) {
        await this.take(reply);
      }
    } finally {
      this.draining = this.skipping = false;
      this.store.setState({ playing: false, recapping: false });
    }
  }

  private async take(reply: Reply) {
    if (reply.type === "Update") {
      await this.show(reply);
      if (reply.answers !== null) this.settle({ type: "Done", id: reply.answers, answer: null });
    } else if (reply.type === "Snapshot") {
      const { company, standing, log, notes } = reply;
      flushSync(() => this.store.setState({ table: { ...reply, ...company }, standing, log, notes }));
    } else if (reply.type === "Company") {
      this.store.setState(({ table }) => ({ table: table && { ...table, ...reply } }));
    } else if (reply.type === "Refused" && reply.id === null) notify({ key: `refusal-${reply.code}` });
    else if (reply.type === "Done" || reply.type === "Refused") this.settle(reply);
  }

  private settle(reply: Done | Refused) {
    this.waiting.get(reply.id!)?.settle(reply);
    this.waiting.delete(reply.id!);
  }

  private async show({ events, standing, recap }: Update) {
    if (recap) this.store.setState({ playing: true, recapping: true });
    // A recap comes with the page, perhaps before the table that is to play it has loaded.
    for (let waited = 0; recap && !this.animator && waited < TABLE_LOADS_MS; waited += 50) {
      await new Promise((resume) => setTimeout(resume, 50));
    }
    const told = new Set<unknown>();
    if (this.animator && !this.skipping && !document.hidden) {
      this.store.setState({ playing: true });
      await this.animator(events, (event) => {
        told.add(event);
        this.store.setState(this.logged([event]));
      }).catch(console.error);
    }
    // Rendered at once, since the next update's animation starts from this one's board.
    flushSync(() => this.store.setState({ standing, ...this.logged(events.filter((event) => !told.has(event))) }));
  }

  private logged(events: unknown[]) {
    const { log, told } = this.store.getState();
    return { log: [...log, ...events].slice(-LOG_LENGTH), told: told + events.length };
  }
}

// crypto.randomUUID needs HTTPS, which a game on a home network does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

import { useEffect, useState } from "react";
import { useKeys } from "../shell/hooks.ts";
import { t } from "../shell/words.ts";
import type { Board } from "./board/board.ts";
import { type Marks, type Piece, pieceAt } from "./board/scene.ts";
import type { Game } from "./game.ts";
import { apart, centre, type Hex, hexAt, type Point, same } from "./hexes.ts";

const STRIDE_WITH_SHIFT = 5;

/** A hex for the keyboard to point at. It appears with the first key, and hides when the mouse or a finger is used. */
export function useCursor(game: Game, board: Board | null, focus?: Point | null): Hex | null {
  const [place, setPlace] = useState<Hex | null>(null);
  const [isShown, setShown] = useState(false);
  const cursor = isShown ? place : null;
  useEffect(() => void (focus && setPlace(hexAt(focus))), [focus]);
  useEffect(() => {
    board?.gestures?.hover(cursor);
    if (cursor) board?.camera.keepInSight(centre(cursor));
  }, [cursor]);
  useEffect(() => {
    const hide = () => setShown(false);
    addEventListener("pointerdown", hide);
    return () => removeEventListener("pointerdown", hide);
  }, []);

  const pieces = () => [...board?.scene.pieces ?? []];
  const chosen = () => pieces().find(([id]) => board?.scene.marks.selected?.includes(id))?.[1].head;

  /** A cursor that was hidden starts from the selection, or else from the middle of the screen. */
  const here = () => cursor ?? hexAt(chosen() ?? board!.camera.middle);

  function show([column, row]: Hex) {
    const { columns, rows } = game.briefing;
    setPlace([Math.max(0, Math.min(column, columns - 1)), Math.max(0, Math.min(row, rows - 1))]);
    wake();
  }

  function wake() {
    setShown(true);
    board?.canvas.focus();
  }

  const step = (right: number, down: number) => ({ shiftKey }: KeyboardEvent) => {
    const [column, row] = here();
    const stride = shiftKey ? STRIDE_WITH_SHIFT : 1;
    show([column + right * stride, row + down * stride]);
  };

  /** In order of distance from the selection. */
  function nextEnemy() {
    const side = game.view.players[game.seat ?? -1]?.side;
    const from = chosen() ?? { x: 0, y: 0 };
    const enemies = pieces().filter(([, piece]) => piece.side !== side).map(([, { head }]) => head)
      .sort((a, b) => apart(a, from) - apart(b, from)).map(hexAt);
    const next = enemies[(enemies.findIndex((hex) => same(hex, cursor)) + 1) % enemies.length];
    if (next) show(next);
  }

  useKeys({
    ArrowLeft: step(-1, 0),
    ArrowRight: step(1, 0),
    ArrowUp: step(0, -1),
    ArrowDown: step(0, 1),
    KeyX: nextEnemy,
    KeyN: wake,
    Enter: ({ shiftKey }) => cursor ? board?.gestures?.tap(cursor, { adding: shiftKey, byTouch: false }) : show(here()),
  });
  return cursor;
}

/** All that the board shows about a hex, in words. */
export function hexInWords(game: Game, hex: Hex, pieces: Map<number, Piece>, marks: Marks) {
  const [id = -1, piece] = pieceAt(pieces, hex) ?? [];
  const stop = marks.reach?.stops.find(({ at }) => same(at, hex));
  const isAmong = (hexes?: Hex[]) => hexes?.some((other) => same(other, hex));
  const [column, row] = hex;
  const zone = marks.zones?.[game.view.players[game.seat ?? -1]?.side ?? -1]?.zone;
  return [
    piece ? `${game.kindName(piece.kind)} (${game.name(piece.seat)})` : t("hex-empty"),
    piece?.fallen === 1 && t("state-stunned"),
    piece?.owesFight && t("state-engaged"),
    piece?.isSpent && t("hex-spent"),
    marks.selected?.includes(id) && t("hex-selected"),
    stop && !piece && t(stop.contact ? "hex-contact" : "hex-in-reach"),
    isAmong(marks.control) && t("hex-control"),
    (isAmong(marks.danger?.melee) || isAmong(marks.danger?.shots)) && t("hex-threat"),
    zone && (column < zone.left || column > zone.right || row < zone.top || row > zone.bottom) && t("hex-outside-zone"),
    t("hex-place", { column, row }),
  ];
}

import { useLayoutEffect, useRef, useState } from "react";
import { liveriesFor } from "../../shell/liveries.ts";
import { IconButton } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import { sidesOfSeats } from "../../workshop/Armies.tsx";
import { Board } from "../board/board.ts";
import { pieceFor } from "../board/scene.ts";
import { centre, type Hex } from "../hexes.ts";
import type { Briefing, View } from "../wire.gen.ts";
import "../wargame.css";

const ZOOM_STEP = 1.5;

interface EditorBoardProps {
  briefing: Briefing;
  view: View;
  /** The first of two taps. */
  marked: Hex | null;
  onTap: (hex: Hex) => void;
}

/** The game's own board, showing how the scenario begins. */
export function EditorBoard({ briefing, view, marked, onTap }: EditorBoardProps) {
  const [canvas, minimap] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const [board, setBoard] = useState<Board | null>(null);
  const { columns, rows, profiles, side_sizes } = briefing;
  const corners = [centre([0, 0]), centre([columns - 1, rows - 1])];

  useLayoutEffect(() => {
    const made = new Board(canvas.current!, minimap.current!, briefing);
    made.camera.frame(view.units.length ? view.units.map(({ at }) => centre(at)) : corners, false);
    setBoard(made);
    return () => made.dispose();
  }, [columns, rows, JSON.stringify(profiles)]);

  useLayoutEffect(() => {
    if (!board) return;
    const liveries = liveriesFor(side_sizes);
    const zones = briefing.zones.map((zone, side) => ({
      zone,
      livery: liveries[sidesOfSeats(side_sizes).indexOf(side)]!,
    }));
    const marks = { zones, offered: marked ? [marked] : [] };
    board.setPieces(new Map(view.units.map((unit) => [unit.id, pieceFor({ briefing, liveries }, view, unit)])));
    board.setMarks(marks);
    board.gestures = { tap: onTap, hover: () => {}, box: () => {}, cancel: () => {} };
  });

  return (
    <div className="stage hexes">
      <canvas ref={canvas} className="board" role="img" aria-label={t("board")} />
      <canvas ref={minimap} className="minimap" role="img" aria-label={t("minimap")} />
      <div className="tools stack">
        <IconButton icon="plus" label={t("closer")} onClick={() => board?.camera.zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" label={t("further")} onClick={() => board?.camera.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label={t("whole-board")} onClick={() => board?.camera.frame(corners)} />
      </div>
    </div>
  );
}

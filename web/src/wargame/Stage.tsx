import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { Caption } from "../shell/Caption.tsx";
import { useKeys } from "../shell/hooks.ts";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { Board, type Gestures } from "./board/board.ts";
import type { Effect, Marks, Piece } from "./board/scene.ts";
import { hexInWords, useCursor } from "./cursor.ts";
import type { Game } from "./game.ts";
import { ripple } from "./board/effects.ts";
import { pulse, usePinging } from "../shell/pings.tsx";
import { centre, type Point } from "./hexes.ts";
import { DiceShow } from "./panels/DiceShow.tsx";
import { animatorFor, type Roll } from "./playback.ts";

const ZOOM_STEP = 1.5;

interface StageProps {
  game: Game;
  pieces: Map<number, Piece>;
  marks: Marks;
  gestures: Gestures;
  /** What the camera shows at first, and on "show everything". */
  overview: () => Point[];
  /** The overview is shown again whenever this grows. */
  framings?: number;
  /** The camera goes here when this changes, if it is out of sight. */
  focus?: Point | null;
  /** What Enter would do at the cursor, in words. */
  offer?: string;
  tools?: ReactNode;
}

/** The board with its camera controls, minimap and dice. */
export function Stage({ game, pieces, marks, gestures, overview, framings, focus, offer, tools }: StageProps) {
  const { link, briefing } = game;
  const [canvas, minimap] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const [board, setBoard] = useState<Board | null>(null);
  const [boxing, setBoxing] = useState(false);
  const [roll, setRoll] = useState<Roll | null>(null);
  const pinging = usePinging(link, async (hex) => {
    let progress = 0;
    const shown: Effect = (context) => ripple(centre(hex), progress)(context);
    board?.camera.keepInSight(centre(hex));
    board?.scene.effects.add(shown);
    await pulse((now) => (progress = now, board?.redraw()));
    board?.scene.effects.delete(shown);
  });
  const playing = useStore(link.store, (state) => state.playing);
  const cursor = useCursor(game, board, focus);

  useLayoutEffect(() => {
    const made = new Board(canvas.current!, minimap.current!, briefing);
    made.camera.open(overview());
    link.animator = animatorFor(game, made, setRoll);
    setBoard(made);
    return () => {
      link.animator = null;
      made.dispose();
    };
  }, [link]);

  useLayoutEffect(() => board?.setPieces(pieces), [board, pieces]);
  useLayoutEffect(() => board?.setMarks({ ...marks, cursor }), [board, marks, cursor]);
  useEffect(() => void (framings && board?.camera.frame(overview())), [framings]);
  useEffect(() => void (focus && board?.camera.keepInSight(focus)), [board, focus]);
  useLayoutEffect(() => {
    if (!board) return;
    board.boxing = boxing;
    board.gestures = {
      ...gestures,
      tap: (hex, how) => (pinging.send ? pinging.send(hex) : playing ? link.skip() : gestures.tap(hex, how)),
      box: (ids) => (setBoxing(false), gestures.box(ids)),
    };
  });

  const zoomIn = () => board?.camera.zoomBy(ZOOM_STEP);
  const zoomOut = () => board?.camera.zoomBy(1 / ZOOM_STEP);
  const showAll = () => board?.camera.frame(overview());
  useKeys({
    Equal: zoomIn,
    Minus: zoomOut,
    KeyF: showAll,
    KeyB: () => setBoxing(!boxing),
    Space: () => link.skip(),
    Escape: () => (link.skip(), gestures.cancel()),
  });

  return (
    <div className="stage">
      <canvas
        ref={canvas}
        className={boxing ? "board boxing" : "board"}
        role="application"
        tabIndex={0}
        aria-label={t("board")}
        aria-description={t("help-keys")}
      />
      <canvas ref={minimap} className="minimap" role="img" aria-label={t("minimap")} />
      <div className="tools stack">
        <IconButton icon="plus" className="by-mouse" label={t("zoom-in")} onClick={zoomIn} />
        <IconButton icon="minus" className="by-mouse" label={t("zoom-out")} onClick={zoomOut} />
        <IconButton icon="fit" label={t("show-all")} onClick={showAll} />
        <IconButton icon="box" label={t("box-select")} pressed={boxing} onClick={() => setBoxing(!boxing)} />
        {tools}
        {pinging.button}
      </div>
      <Caption parts={cursor ? [...hexInWords(game, cursor, pieces, marks), offer] : []} />
      {roll && <DiceShow key={JSON.stringify(roll)} game={game} roll={roll} />}
      {playing && <button type="button" className="skip" onClick={() => link.skip()}>{t("skip")}</button>}
    </div>
  );
}

import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { Caption } from "../shell/Caption.tsx";
import { useKeys } from "../shell/hooks.ts";
import { pulse, usePinging } from "../shell/pings.tsx";
import { usePreferences } from "../shell/preferences.ts";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { controlInWords } from "./caption.ts";
import type { Control } from "./control.ts";
import type { Game } from "./game.ts";
import { Spectacle } from "./panels/Spectacle.tsx";
import { animatorFor, type Show } from "./playback.ts";
import { type Marks, showView } from "./view/scene.ts";
import { Tabletop } from "./view/tabletop.ts";

const CAMERAS = ["table", "top", "gun"] as const;
const CAMERA_ICONS = { table: "fit", top: "top", gun: "sight" } as const;

interface StageProps {
  game: Game;
  table: Tabletop | null;
  control: Control | null;
  advised: Marks | null;
  onReady: (table: Tabletop) => void;
}

/** The table with its camera buttons, dice and cards. */
export function Stage({ game, table, control, advised, onReady }: StageProps) {
  const { link, view, seat } = game;
  const [world, overlay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const [shown, setShown] = useState<Show | null>(null);
  const [camera, setCamera] = useState<(typeof CAMERAS)[number]>("table");
  // Pressing the same button again brings a strayed camera back.
  const [presses, setPresses] = useState(0);
  const pinging = usePinging(link, async (at) => {
    if (!table) return;
    await pulse((progress) => (table.scene.ping = { at, progress }, table.redraw(false)));
    table.scene.ping = null;
  });
  const playing = useStore(link.store, (state) => state.playing);
  const live = game.busy ? null : control;
  const [isKeyed, setKeyed] = useState(false);
  const muted = usePreferences((preferences) => preferences.muted);

  useLayoutEffect(() => {
    const made = new Tabletop(world.current!, overlay.current!, game.briefing);
    link.animator = animatorFor(game, made, setShown);
    onReady(made);
    return () => {
      link.animator = null;
      made.dispose();
    };
  }, [link]);

  useLayoutEffect(() => {
    if (table) showView(table.scene, game, view);
    table?.redraw();
  }, [table, view]);

  useLayoutEffect(() => {
    if (!table) return;
    const nothing = () => {};
    table.scene.marks = advised ?? live?.marks ?? {};
    table.gestures = live?.gestures ??
      { grabbable: [], tappable: [], tap: () => link.skip(), drag: nothing, drop: nothing, cancel: nothing };
    const { send } = pinging;
    if (send) {
      table.gestures = {
        ...table.gestures,
        grabbable: [],
        tap: (_, pixel) => send(table.viewer.toTable(pixel)),
      };
    }
    table.redraw(false);
  });

  // Between shots there is no gun to stand behind, so the whole table is shown.
  const behind = camera === "gun" ? control?.gun : undefined;
  const side = seat === null ? 0 : view.players[seat]!.side;
  useLayoutEffect(() => {
    table?.viewer.look(behind !== undefined ? { behind } : camera === "top" ? "top" : "table", table.scene, side);
  }, [table, camera, behind, side, presses]);
  useEffect(() => {
    const turned = () => setTimeout(() => setPresses((count) => count + 1), 200);
    screen.orientation.addEventListener("change", turned);
    return () => screen.orientation.removeEventListener("change", turned);
  }, []);

  const choose = (wanted: (typeof CAMERAS)[number]) => (setCamera(wanted), setPresses(presses + 1));
  const toggleSound = () => usePreferences.setState({ muted: !muted });
  // The table takes the focus, so that Enter goes to it and not to the button that was last pressed.
  const steer = (how?: () => void) => () => (setKeyed(true), overlay.current!.focus(), how?.());
  const nudge = (right: number, down: number) => steer(() => live?.nudge?.(right, down));
  useKeys({
    KeyN: steer(live?.next),
    KeyT: steer(live?.nextTarget),
    Enter: steer(live?.confirm),
    ArrowLeft: nudge(-1, 0),
    ArrowRight: nudge(1, 0),
    ArrowUp: nudge(0, -1),
    ArrowDown: nudge(0, 1),
    KeyV: () => choose(CAMERAS[(CAMERAS.indexOf(camera) + 1) % CAMERAS.length]!),
    KeyM: toggleSound,
    Space: () => link.skip(),
    Escape: () => (link.skip(), control?.gestures.cancel()),
  });

  return (
    <div className="stage toy-room" onPointerDown={() => setKeyed(false)}>
      <canvas ref={world} />
      <canvas
        ref={overlay}
        className="tabletop"
        role="application"
        tabIndex={0}
        aria-label={t("toy-table")}
        aria-description={t("help-toy-keys")}
      />
      <div className="tools stack">
        {CAMERAS.filter((name) => name === "table" || table?.viewer.isSolid).map((name) => (
          <IconButton
            key={name}
            icon={CAMERA_ICONS[name]}
            label={t(`camera-${name}`)}
            pressed={name === camera}
            onClick={() => choose(name)}
          />
        ))}
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={t(muted ? "sound-on" : "sound-off")}
          onClick={toggleSound}
        />
        {pinging.button}
      </div>
      <Caption parts={isKeyed && live ? controlInWords(game, live) : []} />
      {shown && <Spectacle key={JSON.stringify(shown)} game={game} shown={shown} />}
      {playing && <button type="button" className="skip" onClick={() => link.skip()}>{t("skip")}</button>}
    </div>
  );
}

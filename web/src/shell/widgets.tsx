import { type ReactNode, useEffect, useRef } from "react";
import { EMBLEMS, type SeatLivery } from "./liveries.ts";
import { LANGUAGES, usePreferences } from "./preferences.ts";
import { t } from "./words.ts";

export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h3",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  next: "M6 5l7 7-7 7M13 5l7 7-7 7",
  box: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
  all: "M6 7h.1M12 7h.1M18 7h.1M6 12h.1M12 12h.1M18 12h.1M6 17h.1M12 17h.1M18 17h.1M2 3h20v18H2z",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 11v2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  top: "M4 4h16v16H4zM9 4v16M15 4v16",
  sight: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  chat: "M4 4h16v12H10l-5 4v-4H4z",
  pin: "M12 22s7-8 7-13a7 7 0 0 0-14 0c0 5 7 13 7 13zM12 8v2",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h4",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
  className?: string;
}

export function IconButton({ icon, label, pressed, className = "", ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      className={`icon ${className}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Badge({ livery, side }: { livery: SeatLivery; side: number | null }) {
  return (
    <svg className="badge" viewBox="-8 -8 40 40" aria-hidden>
      <circle cx="12" cy="12" r="18.5" fill={livery.main} stroke={livery.dark} strokeWidth="3" />
      {side !== null && <path d={EMBLEMS[side]} fill={livery.ink} transform="translate(2 2) scale(.833)" />}
    </svg>
  );
}

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg className="die" viewBox="0 0 24 24" role="img" aria-label={t("die", { face })}>
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.2" />
      ))}
    </svg>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="paper" aria-label={title} onClose={onClose}>
      <header className="row spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({ title, text, onConfirm, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div className="row end">
        <button type="button" onClick={onClose}>{t("cancel")}</button>
        <button type="button" className="primary" onClick={() => (onClose(), onConfirm())}>{title}</button>
      </div>
    </Dialog>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly T[];
  word: (option: T) => string;
  onChange: (option: T) => void;
}

export function Choice<T extends string>({ label, value, options, word, onChange }: ChoiceProps<T>) {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          type="button"
          key={option}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {word(option)}
        </button>
      ))}
    </div>
  );
}

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    <div className="field">
      <span>{label}{hint && <small>{hint}</small>}</span>
      {children}
    </div>
  );
}

export function ChoiceField<T extends string>(props: ChoiceProps<T> & { hint?: string }) {
  return (
    <Field label={props.label} hint={props.hint}>
      <Choice {...props} />
    </Field>
  );
}

interface NumberFieldProps {
  label: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function NumberField({ label, hint, value, onChange, ...range }: NumberFieldProps) {
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        required
        aria-label={label}
        defaultValue={value}
        onChange={({ target }) => onChange(target.valueAsNumber || 0)}
        {...range}
      />
    </Field>
  );
}

export function LanguageChoice() {
  return (
    <Choice
      label={t("language")}
      value={usePreferences((preferences) => preferences.language)}
      options={LANGUAGES}
      word={(language) => language.toUpperCase()}
      onChange={(language) => usePreferences.setState({ language })}
    />
  );
}

export function Waiting({ fatal }: { fatal: string | null }) {
  return (
    <main className="curtain">
      {fatal ? <h2>{t(`refusal-${fatal}`)}</h2> : t("connecting")}
      {fatal && <a className="button primary large" href="#/">{t("home")}</a>}
    </main>
  );
}

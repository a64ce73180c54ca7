import { type InputHTMLAttributes, useState } from "react";
import { IconButton } from "../shell/widgets.tsx";
import type { Text } from "../shell/wire.gen.ts";
import { language, own, t } from "../shell/words.ts";

type Plain = Omit<InputHTMLAttributes<HTMLInputElement>, "onChange">;

/** What is not a number goes to the server as typed, and comes back as a flaw. */
export function numberIn(typed: string, scale = 1): number | string {
  const number = Number(typed.replace(",", ".").replace("−", "-"));
  return typed.trim() && Number.isFinite(number) ? number / scale : typed;
}

/** It shows what is being typed, and not the value read from that, until it loses the focus. */
export function Typed({ value, onChange, ...rest }: Plain & { onChange: (typed: string) => void }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      value={typed ?? value}
      onChange={({ target }) => (setTyped(target.value), onChange(target.value))}
      onBlur={() => setTyped(null)}
      {...rest}
    />
  );
}

interface NameProps {
  label: string;
  value: Text | string;
  most: number;
  onChange: (name: Text | string) => void;
}

/** One text for everyone, unless a translation is given. */
export function NameInput({ label, value, most, onChange }: NameProps) {
  const [here, there] = language() === "ru" ? ["ru", "en"] as const : ["en", "ru"] as const;
  const translation = typeof value === "string" ? "" : value[there];
  const write = (text: string, other: string) => onChange(other ? { en: other, ru: other, [here]: text } : text);
  return (
    <div className="names">
      <input
        aria-label={label}
        maxLength={most}
        value={own(value)}
        onChange={({ target }) => write(target.value, translation)}
      />
      <input
        aria-label={t("translation")}
        placeholder={t("translation")}
        lang={there}
        maxLength={most}
        value={translation}
        onChange={({ target }) => write(own(value), target.value)}
      />
    </div>
  );
}

interface CounterProps {
  label: string;
  picture?: string;
  count: number;
  least?: number;
  onChange: (count: number) => void;
}

export function Counter({ label, picture, count, least = 0, onChange }: CounterProps) {
  return (
    <div className="counter row">
      {picture && <img src={picture} alt="" />}
      <span className="grow">{label}</span>
      <IconButton
        icon="minus"
        label={t("fewer", { name: label })}
        disabled={count <= least}
        onClick={() => onChange(count - 1)}
      />
      <Typed
        aria-label={label}
        inputMode="numeric"
        maxLength={3}
        value={count}
        onChange={(typed) => onChange(Math.max(parseInt(typed) || 0, least))}
      />
      <IconButton icon="plus" label={t("more", { name: label })} onClick={() => onChange(count + 1)} />
    </div>
  );
}

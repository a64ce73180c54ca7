import { GAMES } from "../games.ts";
import type { Seating } from "./link.ts";
import { CATALOGUES, labelOf, type Path, valueInWords } from "./ruleWords.ts";
import { duration, t } from "./words.ts";

type Changes = Record<string, unknown>;
const UNREMARKABLE: unknown[] = [null, false, "none"];

const isTable = (value: unknown): value is Changes => typeof value === "object" && !!value && !Array.isArray(value);

/** Each changed value with the book's. With no `usual`, the thing is new, and what it lacks goes unsaid. */
function figures(path: Path, changes: Changes, usual: Changes | null): string[] {
  return Object.entries(changes).flatMap(([key, value]) => {
    const at = [...path, key];
    if (key === "name") return usual ? [t("renamed")] : [];
    if (isTable(value)) return figures(at, value, usual && usual[key] as Changes);
    const said = `${labelOf(at)}: ${valueInWords(at, value)}`;
    if (usual) return [t("instead-of", { said, usual: valueInWords(at, usual[key]) })];
    return UNREMARKABLE.includes(value) || String(value) === "" ? [] : [said];
  });
}

function changedRules({ game, briefing, differences, replaced }: Seating): string[] {
  const nameOf = (section: string, id: string) => GAMES[game]!.nameOf(briefing, section, id);
  return Object.entries(differences as Record<string, Changes>).flatMap(([section, changes]) => {
    const usual = replaced[section] as Changes;
    return Object.entries(changes).flatMap(([key, value]) => {
      const at = [section, key];
      if (section === "options") return `${labelOf(at)}: ${valueInWords(at, value)}`;
      if (section === "magic_die") {
        const [said, before] = [value, usual[key]].map((it) => nameOf("cards", String(it)) ?? valueInWords(at, it));
        return t("instead-of", { said: `${t("magic-face", { face: key })}: ${said}`, usual: before! });
      }
      if (!CATALOGUES.includes(section)) return figures([section], { [key]: value }, usual);
      const name = nameOf(section, key)!;
      const said = figures(at, value as Changes, usual[key] as Changes | null).join("; ");
      return `${usual[key] ? name : t(`added-${section}`, { name })} — ${said}`;
    });
  });
}

/** The terms of a game, as differences from the book. */
export function Differences({ table }: { table: Seating }) {
  const lines = changedRules(table);
  const { clock_seconds, rewinds } = table.terms;
  if (clock_seconds) lines.push(`${t("clock")}: ${duration(clock_seconds)}`);
  if (rewinds !== "off") lines.push(`${t("rewinds")}: ${t(`rewinds-${rewinds}`)}`);
  return lines.length
    ? <ul className="differences">{lines.map((line, index) => <li key={index}>{line}</li>)}</ul>
    : <p>{t("by-the-book")}</p>;
}

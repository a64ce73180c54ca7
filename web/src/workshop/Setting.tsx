import { causeOf, hintOf, labelOf, type Path, scaleOf, valueInWords } from "../shell/ruleWords.ts";
import { Choice, Field } from "../shell/widgets.tsx";
import type { Text } from "../shell/wire.gen.ts";
import { t } from "../shell/words.ts";
import { type Editing, useEditing } from "./editing.ts";
import { NameInput, numberIn, Typed } from "./inputs.tsx";
import { type Schema, schemaAt } from "./schema.ts";
import { changed, keyOf, overlay, valueAt } from "./tables.ts";

const MOST_LETTERS: Record<string, number> = { name: 60, title: 60, about: 300 };

/** The mod's flaw, if it lies at this key or, with `deep`, anywhere under it. */
export function FlawAt({ path, deep }: { path: Path; deep?: boolean }) {
  const { flaw } = useEditing();
  const isHere = flaw && (flaw.key === keyOf(path) || (deep && flaw.key.startsWith(`${keyOf(path)}.`)));
  return isHere ? <p className="flaw" role="alert">{causeOf(flaw)}</p> : null;
}

/** A mod holds only what differs, so a value that is back to the book's is dropped. */
export function settingAt(editing: Editing, path: Path) {
  const { draft, table, blueprint } = editing;
  const schema = schemaAt(editing, path);
  const book = valueAt({ rules: blueprint.rules }, path);
  const isInBook = valueAt({ rules: blueprint.rules }, path.slice(0, -1)) !== undefined && path[0] === "rules";
  const usual = isInBook ? book ?? schema.default : undefined;
  const given = valueAt(table, path);
  const set = (value: unknown) => {
    const isUsual = JSON.stringify(value) === JSON.stringify(usual);
    draft.edit(changed(table, path, isUsual ? undefined : value), keyOf(path));
  };
  const value = overlay(book ?? schema.default, given);
  return { schema, value, usual: given === undefined ? undefined : usual, set };
}

/** The field for any key of a mod, or for a table all its fields. */
export function Setting({ path }: { path: Path }) {
  const { schema, value, usual, set } = settingAt(useEditing(), path);
  if (schema.properties) {
    return Object.keys(schema.properties).map((key) => <Setting key={key} path={[...path, key]} />);
  }
  return (
    <div className="setting">
      <Field label={labelOf(path)} hint={hintOf(path)}>
        <Control path={path} schema={schema} value={value} set={set} />
      </Field>
      {usual !== undefined && (
        <button type="button" className="quiet usual" onClick={() => set(usual)}>
          {t("back-to", { usual: valueInWords(path, usual) })}
        </button>
      )}
      <FlawAt path={path} deep />
    </div>
  );
}

interface ControlProps {
  path: Path;
  schema: Schema;
  value: unknown;
  set: (value: unknown) => void;
}

function Control({ path, schema, value, set }: ControlProps) {
  const label = labelOf(path);
  if (schema.type === "string") {
    return <NameInput label={label} value={value as Text} most={MOST_LETTERS[path.at(-1)!]!} onChange={set} />;
  }
  if (schema.type === "boolean") {
    const answer = (word: string) => set(word === "yes");
    return <Choice label={label} value={value ? "yes" : "no"} options={["yes", "no"]} word={t} onChange={answer} />;
  }
  if (schema.enum) {
    return (
      <select aria-label={label} value={value as string} onChange={({ target }) => set(target.value)}>
        {schema.enum.map((option) => <option key={option} value={option}>{valueInWords(path, option)}</option>)}
      </select>
    );
  }
  if (schema.prefixItems) {
    const pair = value as (number | string)[];
    return (
      <div className="row">
        {["range-from", "range-to"].map((end, index) => (
          <Typed
            key={end}
            className="number"
            aria-label={t(end, { name: label })}
            value={pair[index]}
            onChange={(typed) => set(pair.with(index, numberIn(typed)))}
          />
        ))}
      </div>
    );
  }
  if (schema.type === "array") {
    const read = (typed: string) => set(typed.split(/[\s,;]+/).filter(Boolean).map((it) => numberIn(it)));
    return <Typed aria-label={label} value={(value as number[]).join(" ")} onChange={read} />;
  }
  const scale = scaleOf(path);
  return (
    <Typed
      className="number"
      aria-label={label}
      inputMode={(schema.minimum ?? 0) < 0 ? "text" : "decimal"} // a phone's number pad has no minus
      value={typeof value === "number" ? Number((value * scale).toPrecision(12)) : value as string ?? ""}
      onChange={(typed) => set(schema.default === null && !typed.trim() ? undefined : numberIn(typed, scale))}
    />
  );
}

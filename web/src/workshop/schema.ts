/** Forms are made from the server's JSON Schemas, so that no key, choice or limit is written twice. */
import type { Path } from "../shell/ruleWords.ts";
import type { Editing } from "./editing.ts";
import { isList } from "./tables.ts";

export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  type?: string;
  enum?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  minimum?: number;
  default?: unknown;
}

export function schemaAt({ blueprint, table }: Editing, path: Path): Schema {
  const definitions = blueprint.definitions as Record<string, Schema>;
  const plain = ({ $ref, anyOf, ...rest }: Schema): Schema =>
    $ref ? definitions[$ref.split("/").at(-1)!]! : anyOf ? { ...plain(anyOf[0]!), ...rest } : rest;
  const [root, keys] = path[0] === "rules"
    ? [blueprint.ruleset, path.slice(1)]
    : [blueprint.scenario, isList(table) ? ["armies", 0, ...path] : path];
  return keys.reduce(
    (schema, key) => plain(schema.properties?.[key] ?? schema.items ?? schema.additionalProperties!),
    plain(root as Schema),
  );
}

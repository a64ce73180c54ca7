import type { Bench } from "../../workshop/editing.ts";
import { FieldEditor } from "./FieldEditor.tsx";
import { Troops, unitPicture } from "./Troops.tsx";

export const bench: Bench = {
  catalogues: { units: { picture: unitPicture } },
  forms: {},
  troops: { units: { spearman: 4, axeman: 4, archer: 2 } },
  Troops,
  Field: FieldEditor,
};

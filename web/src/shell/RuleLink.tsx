import { create } from "zustand";
import { t } from "./words.ts";

/** The rule at which the rules are open over a game: "" for their beginning, and null while they are shut. */
export const useOpenRule = create<{ rule: string | null }>(() => ({ rule: null }));
export const openRules = (rule = "") => useOpenRule.setState({ rule });
export const shutRules = () => useOpenRule.setState({ rule: null });

/** Draws nothing for what no rule of the game governs, such as an agreed draw. */
export function RuleLink({ id, isShort }: { id?: string | null; isShort?: boolean }) {
  if (!id) return null;
  const label = t("rule", { id });
  return (
    <button type="button" className="rule-link" aria-label={label} onClick={() => openRules(id)}>
      {isShort ? id : label}
    </button>
  );
}

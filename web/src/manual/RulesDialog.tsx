import { shutRules } from "../shell/RuleLink.tsx";
import { Dialog } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { Book, useManual } from "./Book.tsx";

/** The rules of one match, over its table. */
export default function RulesDialog({ gameId, rule }: { gameId: string; rule: string }) {
  const subject = `game/${gameId}`;
  const manual = useManual(subject);
  return (
    <Dialog title={t("rules-of-this-game")} onClose={shutRules}>
      {manual && <Book manual={manual} subject={subject} sought={rule} />}
    </Dialog>
  );
}

import { lazy, Suspense, useEffect, useSyncExternalStore } from "react";
import { GamePage } from "./GamePage.tsx";
import { Home } from "./Home.tsx";
import { NewGame } from "./NewGame.tsx";
import { dismiss, useNotice } from "./notices.ts";
import { usePreferences } from "./preferences.ts";
import { ReplayPage } from "./ReplayPage.tsx";
import { RuleLink, shutRules, useOpenRule } from "./RuleLink.tsx";
import { t } from "./words.ts";

const WorkshopPage = lazy(() => import("../workshop/WorkshopPage.tsx"));
const LabPage = lazy(() => import("../lab/LabPage.tsx"));
const RulesPage = lazy(() => import("../manual/RulesPage.tsx"));
const RulesDialog = lazy(() => import("../manual/RulesDialog.tsx"));
const SheetPage = lazy(() => import("../manual/SheetPage.tsx"));

function pageAt(page: string | undefined, rest: string[]) {
  const subject = rest.join("/");
  switch (page) {
    case "game":
      return <GamePage key={rest[0]} id={rest[0] ?? ""} token={rest[1]} />;
    case "replay":
      return <ReplayPage key={subject} id={subject} />;
    case "new":
      return <NewGame scenario={subject} />;
    case "rules":
      return <RulesPage subject={subject} />;
    case "sheet":
      return <SheetPage subject={subject} />;
    case "workshop":
      return <WorkshopPage id={subject} />;
    case "lab":
      return <LabPage />;
    default:
      return <Home />;
  }
}

function onHashChange(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function App() {
  const [, page, ...rest] = useSyncExternalStore(onHashChange, () => location.hash).split("/");
  const { rule } = useOpenRule();
  const isAtTable = page === "game" || page === "replay";
  useEffect(shutRules, [page, rest[0]]);
  const language = usePreferences((preferences) => preferences.language);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = t("product");
  }, [language]);
  return (
    <>
      <Suspense>{pageAt(page, rest)}</Suspense>
      {isAtTable && rule !== null && (
        <Suspense>
          <RulesDialog gameId={rest[0] ?? ""} rule={rule} />
        </Suspense>
      )}
      <NoticeBar />
    </>
  );
}

function NoticeBar() {
  const { notice } = useNotice();
  return (
    <div role="alert">
      {notice && (
        <div className="notice row">
          <button type="button" onClick={dismiss}>
            {t(notice.key)}
            {notice.detail && <small>{notice.detail}</small>}
          </button>
          <RuleLink id={notice.rule} />
        </div>
      )}
    </div>
  );
}

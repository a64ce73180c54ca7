import { lazy, Suspense, useEffect, useSyncExternalStore } from "react";
import { GamePage } from "./GamePage.tsx";
import { Home } from "./Home.tsx";
import { NewGame } from "./NewGame.tsx";
import { dismiss, useNotice } from "./notices.ts";
import { usePreferences } from "./preferences.ts";
import { ReplayPage } from "./ReplayPage.tsx";
import { t } from "./words.ts";

const WorkshopPage = lazy(() => import("../workshop/WorkshopPage.tsx"));
const LabPage = lazy(() => import("../lab/LabPage.tsx"));

function onHashChange(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function App() {
  const [, page, ...rest] = useSyncExternalStore(onHashChange, () => location.hash).split("/");
  const subject = rest.join("/");
  const language = usePreferences((preferences) => preferences.language);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = t("product");
  }, [language]);
  return (
    <>
      {page === "game"
        ? <GamePage key={rest[0]} id={rest[0] ?? ""} token={rest[1]} />
        : page === "replay"
        ? <ReplayPage key={subject} id={subject} />
        : page === "new"
        ? <NewGame scenario={subject} />
        : page === "workshop"
        ? (
          <Suspense>
            <WorkshopPage id={subject} />
          </Suspense>
        )
        : page === "lab"
        ? (
          <Suspense>
            <LabPage />
          </Suspense>
        )
        : <Home />}
      <NoticeBar />
    </>
  );
}

function NoticeBar() {
  const { notice } = useNotice();
  return (
    <div role="alert">
      {notice && (
        <button type="button" className="notice" onClick={dismiss}>
          {t(notice.key)}
          {notice.detail && <small>{notice.detail}</small>}
          {notice.rule && <span className="rule">{t("rule", { id: notice.rule })}</span>}
        </button>
      )}
    </div>
  );
}

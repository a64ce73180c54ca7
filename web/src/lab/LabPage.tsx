import { useEffect } from "react";
import { useFetched } from "../shell/api.ts";
import { Masthead } from "../shell/Home.tsx";
import type { ScenarioCard } from "../shell/wire.gen.ts";
import { t } from "../shell/words.ts";
import { Experiment } from "./Experiment.tsx";
import { ExperimentForm } from "./ExperimentForm.tsx";
import type { ExperimentCard } from "./wire.gen.ts";
import "./lab.css";

const REFRESH_MS = 500;

export default function LabPage() {
  const [scenarios] = useFetched<ScenarioCard[]>("scenarios");
  const [experiments, refresh] = useFetched<ExperimentCard[]>("experiments");
  const isBusy = experiments?.some(({ state }) => state === "running") ?? false;
  useEffect(() => {
    if (!isBusy) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [isBusy]);
  const wanted = location.hash.split("/").slice(2).join("/");
  return (
    <main className="page">
      <Masthead />
      {scenarios && <ExperimentForm key={wanted} {...{ scenarios, wanted, isBusy }} onStarted={refresh} />}
      {experiments?.map((card) => <Experiment key={card.id} {...{ card, isBusy }} onChanged={refresh} />)}
      {Boolean(experiments?.length) && <footer>{t("lab-kept")}</footer>}
    </main>
  );
}

import { Masthead } from "../shell/Home.tsx";
import { ModEditor } from "./ModEditor.tsx";
import { ModList } from "./ModList.tsx";
import "./workshop.css";

export default function WorkshopPage({ id }: { id: string }) {
  return (
    <main className="page">
      <Masthead />
      {id ? <ModEditor key={id} id={id} /> : <ModList />}
    </main>
  );
}

import { Masthead } from "../shell/Home.tsx";
import { Book, useManual } from "./Book.tsx";

export default function RulesPage({ subject }: { subject: string }) {
  const manual = useManual(subject);
  return (
    <main className="page">
      <Masthead />
      {manual && (
        <div className="paper rules">
          <h2>{manual.title}</h2>
          <Book manual={manual} subject={subject} />
        </div>
      )}
    </main>
  );
}

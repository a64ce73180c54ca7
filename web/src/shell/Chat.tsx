import { type SyntheticEvent, useState } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { rosterOf } from "./seating.ts";
import { IconButton } from "./widgets.tsx";
import { t } from "./words.ts";

export function Chat({ link }: { link: Link }) {
  const { table, standing, notes } = useStore(link.store);
  const [isOpen, setOpen] = useState(false);
  const [read, setRead] = useState(0);
  const [text, setText] = useState("");
  const [toAllies, setToAllies] = useState(false);
  const { name } = rosterOf(table!);
  const unread = isOpen
    ? 0
    : notes.slice(read).filter(({ kind, seat }) => kind !== "claimed" && seat !== standing?.seat).length;
  const toggle = () => (setOpen(!isOpen), setRead(notes.length));

  async function say(event: SyntheticEvent) {
    event.preventDefault();
    if (await link.change({ type: "Say", text, to_allies: toAllies })) setText("");
  }

  return (
    <div className="chat-button" data-unread={unread || undefined}>
      <IconButton icon="chat" label={t("chat")} pressed={isOpen} onClick={toggle} />
      {isOpen && (
        <section className="chat paper" aria-label={t("chat")}>
          <ol className="log" aria-live="polite">
            {notes.map((note, index) => (
              <li key={index} className={note.kind === "chat" ? undefined : "minor"}>
                {note.kind === "chat"
                  ? (
                    <>
                      <b>{name(note.seat)}{note.audience && ` (${t("to-allies")})`}:</b> {note.text}
                    </>
                  )
                  : t(`note-${note.kind}`, { name: name(note.seat) })}
              </li>
            )).reverse()}
          </ol>
          {standing?.seat !== null && (
            <form className="row wrap" onSubmit={say}>
              <input
                className="grow"
                aria-label={t("message")}
                placeholder={t("message")}
                maxLength={500}
                value={text}
                onChange={({ target }) => setText(target.value)}
              />
              <button type="submit" disabled={!text.trim()}>{t("send")}</button>
              <label className="row">
                <input type="checkbox" checked={toAllies} onChange={() => setToAllies(!toAllies)} />
                {t("to-allies")}
              </label>
            </form>
          )}
        </section>
      )}
    </div>
  );
}

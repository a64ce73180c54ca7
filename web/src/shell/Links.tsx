import { useEffect, useState } from "react";
import type { Link } from "./link.ts";
import type { Minted } from "./wire.gen.ts";
import { t } from "./words.ts";

type Kind = "invitation" | "private" | "spectator";

function Copyable({ label, address }: { label: string; address: string }) {
  const [isCopied, setCopied] = useState(false);
  function copy(field: HTMLInputElement) {
    field.select();
    // The clipboard API needs HTTPS, which a game on a home network does not have.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div className="row">
      <input className="grow" readOnly aria-label={label} value={address} onFocus={({ target }) => target.select()} />
      <button type="button" onClick={({ currentTarget }) => copy(currentTarget.previousSibling as HTMLInputElement)}>
        {t(isCopied ? "copied" : "copy")}
      </button>
    </div>
  );
}

/** A token goes after the #, which a browser sends to no server and puts in no referrer. */
export function LinkBox({ link, kind, isOpen = false }: { link: Link; kind: Kind; isOpen?: boolean }) {
  const [minted, setMinted] = useState<Minted>();
  const mint = () => void link.request<Minted>({ type: "Mint", link: kind }).then(setMinted);
  useEffect(() => void (isOpen && mint()), []);
  const label = t(`link-${kind}`);
  if (!minted) return <button type="button" onClick={mint}>{label}</button>;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const base = isLocal && minted.address ? minted.address : `${location.origin}/`;
  return (
    <section className="card link-box">
      <b>{label}</b>
      <small>{t(`link-${kind}-hint`)}</small>
      <Copyable label={label} address={`${base}#/game/${link.gameId}${minted.token && `/${minted.token}`}`} />
      {!minted.address && <small className="warning">{t("only-this-computer")}</small>}
    </section>
  );
}

import { own, t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Action, Offer } from "../wire.gen.ts";

export function gunName({ view, briefing }: Game, id: number): string {
  return own(briefing.rules.guns[view.pieces[id]!.kind]!.name);
}

export function termsOf(game: Game, { captor, payer, gun }: Offer): string {
  const { shells_for_a_prisoner, prisoners_for_a_gun } = game.briefing.rules.ransom;
  const names = { captor: game.name(captor), payer: game.name(payer) };
  return gun === null
    ? t("ransom-shells", { ...names, count: shells_for_a_prisoner })
    : t("ransom-gun", { ...names, count: prisoners_for_a_gun, gun: gunName(game, gun) });
}

/** What is done by a button and not on the table: storming, posting prisoners, and ransom. */
export function Dealings({ game }: { game: Game }) {
  const { storms, posts, offers, answers } = game.options;
  const button = (action: Action, label: string, className?: string) => (
    <button
      type="button"
      key={JSON.stringify(action)}
      className={className}
      disabled={game.busy}
      onClick={() => game.act(action)}
    >
      {label}
    </button>
  );
  return (
    <>
      {answers.filter(({ accept }) => accept).map((answer) => (
        <section key={JSON.stringify(answer)} className="card">
          <p>{t("ransom")}: {termsOf(game, answer.offer)}</p>
          <div className="row">
            {button(answer, t("accept"), "primary")}
            {button({ ...answer, accept: false }, t("decline"))}
          </div>
        </section>
      ))}
      {storms.filter((storm, index) => storms.findIndex(({ warrior }) => warrior === storm.warrior) === index)
        .map((storm) => button(storm, t("storm")))}
      {posts.map((post) => button(post, t("post-prisoner", { gun: gunName(game, post.gun) })))}
      {offers.length > 0 && (
        <details className="card ransom">
          <summary>{t("offer-ransom")}</summary>
          <div className="stack">{offers.map((offer) => button(offer, termsOf(game, offer)))}</div>
        </details>
      )}
    </>
  );
}

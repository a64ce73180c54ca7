"""Prisoners: a verb, and then a gun to serve, or the other party to a ransom and its price."""

from soldatiki.encoding.fantasy.lens import VERBS, Lens
from soldatiki.encoding.menus import Branch, Menu, finish, grouped, leaves
from soldatiki.games.fantasy import prisoners
from soldatiki.games.fantasy.actions import Answer, Offer


def menu(lens: Lens) -> Menu:
    state = lens.state
    posts, offers, answers = prisoners.posts(state), prisoners.offers(state), prisoners.answers(state, lens.seat)
    if not (posts or offers or answers):
        return []
    by_verb = {
        "post": leaves(lens.layout.piece, [lens.row(post.gun) for post in posts], list(posts)),
        "sell": _offers(lens, [offer for offer in offers if offer.captor == lens.seat]),
        "buy_back": _offers(lens, [offer for offer in offers if offer.payer == lens.seat]),
        "accept": _answers(lens, [answer for answer in answers if answer.accept]),
        "decline": _answers(lens, [answer for answer in answers if not answer.accept]),
    }
    verbs = [verb for verb in by_verb if by_verb[verb].values]
    return [Branch(lens.layout.verb, [VERBS.index(verb) for verb in verbs], lambda index: [by_verb[verbs[index]]])]


def other_party(offer: Offer, seat: int) -> int:
    return offer.payer if offer.captor == seat else offer.captor


def _offers(lens: Lens, offers: list[Offer]) -> Branch:
    def prices(places: list[int]) -> Menu:
        return [_price(lens, offers[place]) for place in places]

    return grouped(lens.layout.seat, [lens.later(other_party(offer, lens.seat)) for offer in offers], prices)


def _price(lens: Lens, offer: Offer) -> Branch:
    """A gun, or `finish` for shells."""
    gun = offer.gun
    return finish(lens.layout, offer) if gun is None else leaves(lens.layout.piece, [lens.row(gun)], [offer])


def _answers(lens: Lens, answers: list[Answer]) -> Branch:
    seats = [lens.later(other_party(answer.offer, lens.seat)) for answer in answers]
    return leaves(lens.layout.seat, seats, list(answers))

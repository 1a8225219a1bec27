"""A seat's view as a few lines and tables, written as text for a terminal or as HTML for a notebook."""

import html
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

WIDTH = 79


@dataclass(frozen=True)
class Picture:
    """A title, tables whose first row is their heading, and labelled lines."""

    title: str
    tables: list[list[list[str]]]
    facts: list[tuple[str, str]]

    def text(self) -> str:
        """Plain text, with the last column of each table wrapped to fit a terminal."""
        blocks = [*self.tables, [list(fact) for fact in self.facts]]
        return "\n\n".join([textwrap.fill(self.title, WIDTH), *map(_columns, blocks)])

    def html(self) -> str:
        """HTML that takes its colours from the notebook."""
        tables = [_row(heading, "th") + "".join(_row(row, "td") for row in rows) for heading, *rows in self.tables]
        tables.append("".join(f"<tr>{_cell(label, 'th')}{_cell(text, 'td')}</tr>" for label, text in self.facts))
        body = "".join(f'<table style="border-collapse:collapse;margin:.6em 0">{rows}</table>' for rows in tables)
        return f'<div style="max-width:52em"><strong>{html.escape(self.title)}</strong>{body}</div>'


def _cell(text: str, tag: str) -> str:
    style = "text-align:left;vertical-align:top;padding:.2em .8em .2em .3em;border-bottom:1px solid #8884"
    # An item of a list stays on one line.
    items = (f'<span style="white-space:nowrap">{html.escape(item)}</span>' for item in text.split(", "))
    return f'<{tag} style="{style}">{", ".join(items)}</{tag}>'


def _row(cells: list[str], tag: str) -> str:
    return f"<tr>{''.join(_cell(text, tag) for text in cells)}</tr>"


def _columns(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)][:-1]
    lines = []
    for *cells, last in rows:
        lead = "".join(text.ljust(width) for text, width in zip(cells, widths, strict=True))
        # An item of a list stays on one line.
        items = last.replace(" ", "\0").replace(",\0", ", ") if ", " in last else last
        wrapped = textwrap.wrap(items, max(WIDTH - len(lead), 30), break_on_hyphens=False, break_long_words=False)
        lines.append((lead + ("\n" + " " * len(lead)).join(wrapped)).replace("\0", " ").rstrip())
    return "\n".join(lines)


def _cards(pile: Mapping[str, int]) -> str:
    """By id, which is how moves name them."""
    return ", ".join(card if count == 1 else f"{card} ×{count}" for card, count in pile.items()) or "-"


def _golden_ticket(pieces: Any, view: Any, names: list[str]) -> tuple[list[list[list[str]]], list[tuple[str, str]]]:
    places, pawns = [], []
    for place in pieces["spaces"]:
        number = place["number"]
        here = ["Wonka"] * (view["wonka"] == number)
        here += [name for name, player in zip(names, view["players"], strict=True) if player["space"] == number]
        places.append(f"{number} {place['name']}{' (B)' if number in view['side_b'] else ''}")
        # In a crowd, names are cut short.
        pawns.append(f"[{' '.join(name[:3] if len(here) > 2 else name for name in here)}]" if here else "·")
    town = [["town", "", ""], *(cells[row : row + 3] for row in (0, 3, 6) for cells in (places, pawns))]

    opened = view["pile"] == 0
    players = [["seat", "bars", "tickets" if opened else "odds", "money", "cards", "mat"]]
    for seat, (name, player) in enumerate(zip(names, view["players"], strict=True)):
        luck = str(player["tickets"]) if opened else f"{player['odds']:.0%}"
        holdings = [str(player["bars"]), luck, f"${player['money']}", str(player["hand_size"]), _cards(player["mat"])]
        players.append([f"{seat} {name}", *holdings])

    facts = [
        ("bars", f"{view['pile']} of {view['bars']} left; tickets in the game: {view['tickets']}"),
        ("cards", f"{view['draw']} to draw; {sum(view['discard'].values())} discarded"),
    ]
    return [town, players], facts + ([] if view["hand"] is None else [("hand", _cards(view["hand"]))])


def _wicked(pieces: Any, view: Any, names: list[str]) -> tuple[list[list[list[str]]], list[tuple[str, str]]]:
    stamped = {story["id"] for story in pieces["stories"] if story["stamp"]}
    sets = [["seat", "area", "set", "magic"]]
    for seat, (name, player) in enumerate(zip(names, view["players"], strict=True)):
        for area, held in enumerate(player["sets"]):
            cards, notes = {}, []
            if held:
                cards = {card: n for card, n in [(held["story"], held["cards"]), ("wild", held["wilds"])] if n}
                notes = [
                    held["worth"] and f"{held['worth']} now",
                    held["next"] and f"{held['next']['magic']} at {held['next']['cards']} cards",
                    held["story"] in stamped and "stamp",
                ]
            sets.append(["" if area else f"{seat} {name}", str(area), _cards(cards), ", ".join(n for n in notes if n)])

    chapters = len(pieces["books"][str(len(names))])
    facts = [
        ("chapters", f"{view['chapter']} of {chapters} complete"),
        ("magic", f"{view['magic']}" + (f"; the next chapter costs {view['cost']}" if view["cost"] else "")),
        ("Wizard", f"space {view['track']} of {pieces['track_end']}; pardons: {view['pardons']}"),
        ("city", _cards(view["city"])),
        ("hand", _cards(view["hand"])),
    ]
    return [sets], facts


def picture(catalog: Any, look: Any, seat: int | None, legal: list[str], winners: list[int] | None) -> Picture:
    """The picture of a snapshot's `view` and `prompt`."""
    view, known = look["view"], {character["id"]: character["name"] for character in catalog["characters"]}
    names = [known[player["character"]] for player in view["players"]]
    draw = {"golden-ticket": _golden_ticket, "wicked": _wicked}[catalog["game"]]
    tables, facts = draw(catalog["pieces"], view, names)
    if winners is None:
        facts.append(("now", look["prompt"]["text"]))
    else:
        facts.append(("winners", ", ".join(names[winner] for winner in winners) or "nobody"))
    if legal:
        facts.append(("legal", ", ".join(legal)))
    stand_ins = " (with stand-in cards)" if catalog["stand_ins"] else ""
    seen_by = "" if seat is None else f", as {names[seat]} sees it"
    return Picture(f"{catalog['title']}{stand_ins}{seen_by}", tables, facts)

"""The layouts mean what the manual says, and stay as they are within a version."""

import hashlib
import re

import gymnasium
import numpy as np
import pytest
from conftest import ROOT, positions, record_at

import storytable
from storytable import Game, layout

GT = "golden-ticket"

# A change to a digest breaks every agent that was trained on that layout. Add a version instead.
PINNED = {
    ("golden-ticket", 1): "f3bc47def24fd9db",
    ("golden-ticket", 2): "cac7e4340a5379fa",
    ("wicked", 1): "43de65fb90a9357f",
}


def test_every_version_is_pinned_and_the_first_is_the_default(name):
    assert layout(name) == layout(name, 1)
    with pytest.raises(ValueError, match="has no version"):
        layout(name, 1 + sum(game == name for game, _ in PINNED))


@pytest.mark.parametrize(("name", "version"), PINNED)
def test_a_version_s_layout_never_changes(name, version):
    plan = layout(name, version)
    digest = hashlib.sha256(repr((plan.actions, [(f.name, f.start, f.shape, f.high) for f in plan.fields])).encode())
    lines = (ROOT / f"tests/fixtures/{name}.jsonl").read_text().splitlines()
    for end in range(1, len(lines) + 1):
        game = Game.from_record("\n".join(lines[:end]))
        digest.update(game.observe(end % game.players, layout=version).tobytes() + game.mask().tobytes())
    assert digest.hexdigest()[:16] == PINNED[name, plan.version]


@pytest.mark.parametrize(("name", "version"), PINNED)
def test_the_manual_has_every_field_and_verb_in_its_place(name, version):
    plan, manual = layout(name, version), (ROOT / "docs/python.md").read_text()
    section = "".join(manual.split(f"### `{name}`, version {n + 1}\n")[1].split("\n#")[0] for n in range(version))
    assert f"{len(plan.actions)} actions" in section
    assert f"{plan.size} values" in section
    rows = re.findall(r"^\| (\d+) \| `(\w+)` \| ([\d×]+) \|", section, re.MULTILINE)
    assert rows == [(str(f.start), f.name, "×".join(map(str, f.shape)) or "1") for f in plan.fields]
    verbs = [action.split()[0] for action in plan.actions]
    firsts = [(str(verbs.index(verb)), verb) for verb in dict.fromkeys(verbs)]
    assert re.findall(r"(\d+) `([a-z]+)[^`]*`", section.split("Actions start at")[1].split("\n\n")[0]) == firsts


def places(**settings):
    seen = layout(GT, 2).split(Game(GT, **settings).observe(0, layout=2))
    return {key: seen[f"place_{key}"].tolist() for key in ("price", "bars", "cards", "money")}


def test_version_2_shows_the_printed_side_that_is_up():
    assert places() == {
        "price": [14, 3, 0, 0, 0, 5, 0, 0, 0],
        "bars": [6, 2, 2, 2, 0, 0, 0, 0, 1],
        "cards": [0, 0, 0, 0, 3, 3, 0, 0, 0],
        "money": [0, 0, 0, 0, 0, 0, 4, 0, 0],
    }
    assert places(options={"side_b": range(1, 10)}) == {
        "price": [15, 2, 0, 0, 0, 0, 0, 0, 0],
        "bars": [0, 0, 0, 2, 0, 0, 0, 0, 3],
        "cards": [0, 0, 1, 0, 3, 2, 0, 0, 0],
        "money": [0, 0, 0, 0, 0, 0, 1, 0, 2],
    }


def test_everything_that_observes_can_show_an_edition_s_prices():
    edition = storytable.edition(GT) | {"wonka_gift": 7, "places": {"market": {"a": {"price": 9}, "b": {"price": 8}}}}
    settings, shown = {"edition": edition, "layout": 2}, {}

    def spy(where):
        def policy(observations, masks):
            shown[where] = observations[0]
            return masks.argmax(axis=1)

        return policy

    table = storytable.env(GT, **settings)
    table.reset()
    shown["env"], shown["game"] = table.last()[0]["observation"], table.game.observe(0, layout=2)
    learner = storytable.gym_env(GT, [spy("gym's policy")], seat=1, **settings)
    shown["gym"] = learner.reset()[0]
    shown["make"] = gymnasium.make("storytable/GoldenTicket-v2", edition=edition).reset()[0]
    shown["batch"] = storytable.Batch(GT, 3, bots=[spy("batch's policy"), None], **settings).reset().observations[2]
    results = storytable.simulate(GT, [spy("simulate"), "casual"], 2, **settings)
    shown["simulate's run"] = shown.pop("simulate")
    results.game(0)
    assert (table.metadata["name"], learner.spec.id) == ("golden_ticket_v2", "storytable/GoldenTicket-v2")
    assert len(shown) == 9
    for where, observation in shown.items():
        seen = layout(GT, 2).split(observation)
        assert (seen["place_price"][1], seen["wonka_gift"]) == (9, 7), where
        assert observation in learner.observation_space


def test_moves_and_actions_go_both_ways(name):
    for game in positions(Game(name, players=4, seed=1)):
        actions = [game.action(move) for move in game.legal]
        assert sorted(actions) == np.flatnonzero(game.mask()).tolist()
        assert [game.move(action) for action in actions] == game.legal


def test_split_takes_a_stack(name):
    step = storytable.Batch(name, games=3, players=3).reset()
    assert layout(name).split(step.observations)["seated"].sum(axis=1).tolist() == [3, 3, 3]


@pytest.mark.parametrize("players", [2, 4])
def test_wicked_s_observation_agrees_with_the_view(players):
    edition = storytable.edition("wicked")
    stories, plan = edition["story"], layout("wicked")
    cards = [story["id"] for story in stories] + [""] * (16 - len(stories)) + ["wild"]
    costs = [chapter["cost"] for chapter in edition["chapters"] if players in chapter["players"]]
    colors = {character["id"]: character["color"] for character in edition["characters"]}
    game = Game("wicked", players=players, seed=3, options={"city": "last-resort"})
    while game.to_act is not None:
        seat = game.moves % players
        seen, view = {key: value.tolist() for key, value in plan.split(game.observe(seat)).items()}, game.view(seat)
        for key in ("magic", "track", "pardons", "plays_left"):
            assert seen[key] == view[key]
        for pile in ("hand", "city", "draw", "discard"):
            assert seen[pile] == [view[pile].get(card, 0) for card in cards]
        for key, other in [("turn", view["turn"]), ("first", view["first"]), ("to_act", game.to_act)]:
            assert seen[key].index(1) == (other - seat) % players
        assert seen["costs"] == (costs[view["chapter"] :] + [0] * 8)[:8]
        assert (seen["last_resort"], seen["wizard_cards"]) == (1, sum(view["wizard_deck"].values()))
        for row, player in enumerate(view["players"][seat:] + view["players"][:seat]):
            assert seen["color"][row][: len(stories)] == [
                s.get("color") == colors[player["character"]] for s in stories
            ]
            for area, held in enumerate(player["sets"]):
                held = held or {"story": None, "cards": 0, "wilds": 0, "worth": None, "next": None}
                needs = held["next"]["cards"] - held["cards"] - held["wilds"] if held["next"] else 0
                numbers = [seen[f"set_{key}"][row][area] for key in ("cards", "wilds", "worth", "needs")]
                assert numbers == [held["cards"], held["wilds"], held["worth"] or 0, needs]
                assert seen["set_story"][row][area] == [card == held["story"] for card in cards[:16]]
        game.play(game.hint("casual"))
    assert view["chapter"] > 1
    for index, story in enumerate(stories):
        boxes = [
            (cards, magic) for cards, magic in zip(seen["box_cards"][index], seen["box_magic"][index], strict=True)
        ]
        assert [box for box in boxes if any(box)] == [(box["cards"], box["magic"]) for box in story["rewards"]]
        assert seen["stamp"][index] == story.get("stamp", False)


def test_wicked_s_effects_are_told_by_their_amounts():
    edition, plan = storytable.edition("wicked"), layout("wicked")
    edition["wizard"] = [{"id": "gust", "name": "Gust", "count": 3, "effects": ["lose-magic 2", "new-hand"]}]
    edition["chapters"][0]["bonuses"] = [["clear-city"], ["discard-cards 2", "gain-magic 4"]]
    players = [{"sets": [None] * 3}] * 2
    position = {"turn": 0, "first": 0, "track": 1, "magic": 9, "chapter": 0, "hand": {"wild": 3}, "players": players}
    game = Game.from_record(record_at(position, ["elphaba", "glinda"], "wicked", edition=edition))
    effects = [action.split()[1] for action in plan.actions if action.startswith("apply")]

    def told(field, row=...):
        amounts = plan.split(game.observe(0))[field][row]
        return {effect: amount for effect, amount in zip(effects, amounts.tolist(), strict=True) if amount}

    assert told("wizard_effects") == {"lose-magic": 6, "new-hand": 3}
    assert told("bonuses", 0) == {"clear-city": 1}
    game.play("complete")
    assert (told("bonuses", 1), told("effect")) == ({"discard-cards": 2, "gain-magic": 4}, {})
    game.play("bonus 1")
    assert told("effect") == {"discard-cards": 2}


def test_renaming_wicked_s_cards_changes_no_observation():
    renamed = storytable.edition("wicked")
    for index, entry in enumerate(renamed["story"] + renamed["wizard"]):
        entry["id"], entry["name"] = f"card-{index}", "Card"
    game, twin = Game("wicked", seed=1), Game("wicked", seed=1, edition=renamed)
    while game.to_act is not None:
        assert np.array_equal(game.observe(0), twin.observe(0))
        move = game.hint("casual")
        twin.play(twin.move(game.action(move)))
        game.play(move)
    assert twin.winners == game.winners

import pytest
from board_checks import random_game

from lessons_lib.core.geometry import encloses
from lessons_lib.core.pictures.scene import Area, Disc
from lessons_lib.sprouts.ending import ending
from lessons_lib.sprouts.ui.figure import SproutsFigure
from lessons_lib.sprouts.ui.marks import growing, with_regions, with_roles
from lessons_lib.sprouts.written import played


def test_a_spot_has_a_leaf_for_each_life():
    game = played(3, ["A-B", "A-A"])
    scene = SproutsFigure(game.now).scene()
    shapes = [scene.items[f"s{spot}"].shapes for spot in range(5)]
    assert [sum(isinstance(shape, Area) for shape in spot) for spot in shapes] == [0, 2, 3, 1, 1]
    assert "B with 2 lives, C with 3 lives, D with 1 life" in scene.description


def test_the_players_lines_differ_by_more_than_colour():
    items = SproutsFigure(played(3, ["A-B", "B-C"]).now).scene().items
    assert [len(items[f"e{edge}"].shapes) for edge in range(4)] == [1, 1, 2, 2]


@pytest.mark.parametrize("spots", [2, 4, 6])
def test_each_region_has_its_label_inside_it(spots):
    for picture in random_game(spots, 2).history:
        items = with_regions(SproutsFigure(picture))
        for index, region in enumerate(picture.regions):
            (label,) = items[f"r{index}-label"].shapes
            assert encloses(region.outline, label.at)
            assert not any(encloses(hole, label.at) for hole in region.holes)
            assert ("★" in label.text) == region.playable


@pytest.mark.parametrize("seed", range(4))
def test_each_role_has_a_shape_of_its_own(seed):
    picture = random_game(3, seed).now
    items, roles = with_roles(SproutsFigure(picture)), ending(picture)
    for spot in range(len(picture.spots)):
        body = items[f"s{spot}"].shapes[-2]
        corners = 0 if isinstance(body, Disc) else len(body.rings[0])
        assert corners == (0 if spot in roles.survivors else 3 if spot in roles.pharisees else 4)


def test_a_replay_grows_from_bare_spots_to_the_last_picture():
    picture = random_game(3, 0).now
    scenes = [scene for move in range(picture.moves_played) for scene in growing(picture, move)]
    assert set(scenes[0].items) == {"s0", "s1", "s2", "shoot"}
    assert scenes[-1] == SproutsFigure(picture).scene()

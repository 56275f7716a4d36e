import json
import struct

import numpy as np
import pytest

import mazeway

WALLS = np.random.default_rng(1).random((9, 70)) < 0.3
TEXT = "#####\n#S..#\n###.#\n#G..#\n#####\n"


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


@pytest.mark.parametrize("dtype", ["bool", "i1", "u1", "<i2", ">i4", "u8", "f2", "f4", ">f8"])
@pytest.mark.parametrize(
    "arrange",
    [
        np.ascontiguousarray,
        np.asfortranarray,
        lambda table: np.repeat(table, 2, axis=1)[:, ::2],
        lambda table: table[::-1].copy()[::-1],
        np.ndarray.tolist,
    ],
)
def test_any_dtype_order_or_stride_gives_the_same_maze(dtype, arrange):
    table = arrange(WALLS.astype(dtype))
    assert np.array_equal(mazeway.Maze(walls=table).walls, WALLS)
    assert np.array_equal(mazeway.Maze(open=table).walls, ~WALLS)
    assert np.array_equal(mazeway.Maze(costs=table).costs, WALLS)


def test_anything_but_zero_is_true():
    maze = mazeway.Maze(walls=[[0, 256, -1, 0.25]])
    assert maze.walls.tolist() == [[False, True, True, True]]


def test_the_meaning_of_true_must_be_named():
    with pytest.raises(TypeError, match="walls"):
        mazeway.Maze(WALLS)
    with pytest.raises(mazeway.Error, match="not both"):
        mazeway.Maze(walls=WALLS, open=~WALLS)
    with pytest.raises(mazeway.Error, match="give walls="):
        mazeway.Maze()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([0, 1], r"shape \(2,\)"),
        (np.zeros((2, 2, 3)), r"shape \(2, 2, 3\)"),
        (np.zeros((0, 4)), "no cells"),
        ([[None]], "dtype object"),
        ([[1j]], "dtype complex"),
        ([[np.nan]], "NaN"),
        (["#.", ".#"], "mazeway.parse"),
        (np.broadcast_to(0.0, (1 << 20, 1 << 20)), "past the limit"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, cause):
    with pytest.raises(mazeway.Error, match=cause):
        mazeway.Maze(walls=table)


def test_a_cost_of_zero_is_a_wall():
    maze = mazeway.Maze(walls=[[1, 0, 0]], costs=[[2, 0, 0.5]])
    assert maze.walls.tolist() == [[True, True, False]]
    assert maze.costs.tolist() == [[0, 0, 0.5]]
    with pytest.raises(mazeway.Error, match="0,1"):
        mazeway.Maze(costs=[[1, -1]])
    with pytest.raises(mazeway.Error, match="shape"):
        mazeway.Maze(walls=[[0]], costs=[[1, 1]])


def test_an_edit_cannot_be_lost_in_a_copy():
    maze = mazeway.Maze(costs=[[1, 2]])
    for table in (maze.walls, maze.costs):
        with pytest.raises(ValueError, match="read-only"):
            table[0, 0] = 1


def test_copies_are_edited_apart():
    maze = mazeway.Maze(walls=[[0, 0]])
    copy = maze.copy()
    copy.close((0, 0))
    assert maze.is_open((0, 0))
    assert not copy.is_open((0, 0))


@pytest.mark.parametrize("text", [TEXT, TEXT.encode(), TEXT.split(), TEXT.splitlines(True)])
def test_text_is_parsed(text):
    maze = mazeway.parse(text)
    assert (maze.shape, maze.start, maze.goals) == ((5, 5), (1, 1), [(3, 1)])


def test_ends_can_be_given_and_changed():
    maze = mazeway.parse(TEXT, start=(1, 3), goal=[(3, 3), (3, 2)])
    assert (maze.start, maze.goals) == ((1, 3), [(3, 3), (3, 2)])
    maze.start = np.array([1, 2])
    maze.goals = (3, 1)
    assert mazeway.solve(maze).steps == 5
    with pytest.raises(mazeway.Error, match="outside"):
        maze.start = (-1, 0)


def test_a_missing_file_is_named_even_if_its_name_is_not_utf8(tmp_path):
    with pytest.raises(mazeway.Error, match=r"gone\\xff"):
        mazeway.load(tmp_path / "gone\udcff")


def test_a_seed_fixes_a_generated_maze():
    one, same, other = (mazeway.generate(6, 9, seed=seed).walls for seed in (1, 1, 2))
    assert one.shape == (13, 19)
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)
    with pytest.raises(mazeway.Error, match="'blocks', 'walls'"):
        mazeway.generate(2, 2, style="thin")


@pytest.mark.parametrize("style", ["blocks", "walls"])
def test_a_path_is_saved_as_its_solution_is(tmp_path, style):
    maze = mazeway.generate(5, 7, seed=3, style=style)
    path = mazeway.find_path(maze)
    mazeway.save(tmp_path / "path.json", maze, path)
    mazeway.save(tmp_path / "solution.json", mazeway.solve(maze))
    saved = json.loads((tmp_path / "path.json").read_text())
    assert saved == json.loads((tmp_path / "solution.json").read_text())
    assert saved["path"] == path.tolist()
    assert saved["steps"] == mazeway.solve(maze).steps


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ([], "empty"),
        ([[1, 1], [1, 3]], "not next to"),
        ([[1, 1], [1, 1]], "not next to"),
        ([[1, 2**32 + 1]], "outside"),
        ([[1.5, 1]], "whole numbers"),
    ],
)
def test_a_bad_path_is_not_saved(tmp_path, path, cause):
    with pytest.raises(mazeway.Error, match=cause):
        mazeway.save(tmp_path / "path.png", mazeway.parse(TEXT), path)
    assert not list(tmp_path.iterdir())


def test_a_saved_maze_loads_with_its_queries(tmp_path):
    mazeway.save(tmp_path / "maze.txt", mazeway.parse(TEXT))
    maze = mazeway.load(tmp_path / "maze.txt")
    assert np.array_equal(maze.walls, mazeway.parse(TEXT).walls)
    (tmp_path / "ends.csv").write_text("from_row,from_col,to_row,to_col\n1,1,3,2\n")
    assert mazeway.load_queries(tmp_path / "ends.csv", maze).tolist() == [[1, 1, 3, 2]]


def test_notebooks_get_pictures(tmp_path):
    maze = mazeway.parse(TEXT)
    field = mazeway.distances(maze)
    pictures = [shown._repr_png_() for shown in (maze, mazeway.solve(maze), field)]
    assert [size_of(png) for png in pictures] == [(160, 160)] * 3
    assert len(set(pictures)) == 3
    mazeway.save(tmp_path / "heat.png", field)
    assert (tmp_path / "heat.png").read_bytes() == pictures[2]

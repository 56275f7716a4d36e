"""Times the Python module beside the command, scikit-image and SciPy.

Usage: python bench/python_bench.py [the mazeway program]
"""

import json
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from skimage.graph import route_through_array

import mazeway

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "build/release/mazeway"
RANDOM = np.random.default_rng(1)

Rival = Callable[[], float]


def timed(work: Callable[[], object], times: int = 1) -> Rival:
    def seconds() -> float:
        start = time.perf_counter()
        for _ in range(times):
            work()
        return (time.perf_counter() - start) / times

    return seconds


def command(*words: str | Path) -> Rival:
    """The time that the C++ program spends searching, by its own account."""

    def seconds() -> float:
        run = subprocess.run([PROGRAM, *words, "--stats"], capture_output=True, check=True)
        stats = json.loads(run.stderr.splitlines()[-1])
        return float(stats["prepare_seconds"] + stats["search_seconds"])

    return seconds


def race(rivals: Sequence[Rival], rounds: int = 3) -> list[float]:
    """Each rival's best time. They take turns, so that a slow spell falls on all alike."""
    return list(np.min([[rival() for rival in rivals] for _ in range(rounds)], axis=0))


def print_row(*cells: str | float) -> None:
    texts = [cell if isinstance(cell, str) else f"{float(f'{cell:.3g}'):g}" for cell in cells]
    print("|", " | ".join(texts), "|", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def single_calls() -> None:
    print_head("A whole call on a 2 by 2 maze, search included (µs)", "Call", "Time")
    maze = mazeway.Maze(walls=np.zeros((2, 2)))
    router, index = mazeway.Router(maze), mazeway.RouteIndex(maze)
    calls: dict[str, Callable[[], object]] = {
        "find_path": lambda: mazeway.find_path(maze, (0, 0), (1, 1)),
        "Router.route": lambda: router.route((0, 0), (1, 1)),
        "RouteIndex.route": lambda: index.route((0, 0), (1, 1)),
    }
    for name, call in calls.items():
        print_row(name, race([timed(call, 20_000)])[0] * 1e6)


def beside_the_command(folder: Path) -> None:
    print_head("Searching, on one thread (ms)", "Work", "C++", "Python", "Ratio")
    large, small, pairs = folder / "large.png", folder / "small.txt", folder / "pairs.csv"
    mazeway.save(large, mazeway.generate(2000, 2000, seed=1))
    mazeway.save(small, mazeway.generate(100, 100, seed=1, loops=0.1))
    grid, maze = mazeway.load(large), mazeway.load(small)
    queries = RANDOM.integers(0, 100, (1000, 4)) * 2 + 1
    header = "from_row,from_col,to_row,to_col"
    np.savetxt(pairs, queries, "%d", ",", header=header, comments="")
    batch = ["--queries", str(pairs), "--threads", "1"]
    works = {
        "find_path, 4001²": [
            command("solve", large),
            timed(lambda: mazeway.find_path(grid)),
        ],
        "route, 4001²": [
            command("route", large),
            timed(lambda: mazeway.route(grid).path),
        ],
        "solve_all, 1000 on 201²": [
            command("solve", small, *batch),
            timed(lambda: mazeway.solve_all(maze, queries, threads=1).steps),
        ],
        "route_all, 1000 on 201²": [
            command("route", small, *batch),
            timed(lambda: mazeway.route_all(maze, queries, threads=1).steps),
        ],
    }
    for name, rivals in works.items():
        native, python = race(rivals)
        print_row(name, native * 1e3, python * 1e3, python / native)


def graph_of(costs: NDArray[np.float64]) -> object:
    """Four moves, each at the cost of the cell that it enters."""
    cells = np.arange(costs.size).reshape(costs.shape)
    low = np.concatenate([cells[:-1].ravel(), cells[:, :-1].ravel()])
    high = np.concatenate([cells[1:].ravel(), cells[:, 1:].ravel()])
    tails, heads = np.concatenate([low, high]), np.concatenate([high, low])
    usable = (costs.flat[tails] > 0) & (costs.flat[heads] > 0)
    edges = costs.flat[heads[usable]], (tails[usable], heads[usable])
    return sparse.csr_matrix(edges, shape=(costs.size, costs.size))


def beside_the_peers(name: str, maze: mazeway.Maze) -> None:
    costs = (~maze.walls).astype(np.float64) if maze.costs is None else maze.costs
    cells = np.argwhere(np.isfinite(mazeway.distances(maze).costs))
    queries = [(tuple(start), tuple(goal)) for start, goal in RANDOM.choice(cells, (5, 2))]
    router, graph = mazeway.Router(maze), graph_of(costs)
    barred = np.where(costs > 0, costs, -1)

    def ours() -> list[float]:
        paths = [router.route(*ends) for ends in queries]
        return [costs[tuple(path[1:].T)].sum() for path in paths if path is not None]

    def scikit_image() -> list[float]:
        return [
            route_through_array(barred, start, goal, False, False)[1] - costs[start]
            for start, goal in queries
        ]

    def scipy() -> list[float]:
        flat = np.array(queries) @ [costs.shape[1], 1]
        return [sparse.csgraph.dijkstra(graph, indices=start)[goal] for start, goal in flat]

    for peer in (scikit_image, scipy):
        if not all(math.isclose(a, b) for a, b in zip(ours(), peer(), strict=True)):
            sys.exit(f"{peer.__name__} finds other costs on {name}")
    own, image, csgraph = race([timed(ours), timed(scikit_image), timed(scipy)], rounds=2)
    each = 1e3 / len(queries)
    print_row(name, own * each, image * each, image / own, csgraph * each, csgraph / own)


def main() -> None:
    single_calls()
    with tempfile.TemporaryDirectory() as folder:
        beside_the_command(Path(folder))
    print_head(
        "Shortest paths with four moves on 511², with SciPy's graph built beforehand (ms a query)",
        *["Map", "Mazeway", "scikit-image", "Ratio", "SciPy", "Ratio"],
    )
    clutter = RANDOM.random((511, 511)) < 0.2
    clutter[250:260, 250:260] = False
    beside_the_peers("maze with loops", mazeway.generate(255, 255, seed=1, loops=0.1))
    beside_the_peers("clutter", mazeway.Maze(walls=clutter, start=(255, 255)))
    beside_the_peers(
        "terrain", mazeway.Maze(costs=RANDOM.integers(1, 10, (511, 511)), start=(0, 0))
    )


if __name__ == "__main__":
    main()

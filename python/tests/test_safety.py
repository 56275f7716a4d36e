"""Whatever is freed or edited, and from whichever thread, the interpreter must live."""

import gc
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mazeway


def test_all_that_comes_from_a_maze_outlives_it():
    maze = mazeway.generate(20, 20, seed=1)
    path, walls, goal = mazeway.find_path(maze), maze.walls, maze.goals[0]
    router, trace, field = mazeway.Router(maze), mazeway.trace(maze), mazeway.distances(maze)
    solutions = iter(mazeway.route_all(maze, [[*maze.start, *goal]]))
    del maze
    gc.collect()
    assert list(trace)[-1].kind == "goal"
    for same in (router.route(), trace.path, field.path(goal), next(solutions).path):
        assert np.array_equal(same, path)
    assert not walls[tuple(path.T)].any()


def test_a_solution_keeps_the_maze_as_it_was():
    maze = mazeway.generate(5, 5, seed=1)
    solution = mazeway.solve(maze)
    picture = solution._repr_png_()
    maze.close(solution.path[4])
    assert solution._repr_png_() == picture
    assert not mazeway.solve(maze)


def test_threads_share_a_router_while_the_maze_is_edited():
    walls = np.zeros((120, 120), bool)
    walls[1:, 60] = True
    maze = mazeway.Maze(walls=walls, start=(119, 0), goal=(119, 119))
    router = mazeway.Router(maze)
    door = (119, 60)

    def lengths():
        return {len(router.route()) for _ in range(40)}

    with ThreadPoolExecutor(4) as pool:
        searches = [pool.submit(lengths) for _ in range(4)]
        while not all(search.done() for search in searches):
            maze.open(door)
            assert len(router.route()) == 120
            maze.close(door)
            maze.set_cost((50, 5), 2)
            assert len(router.route()) == 358
    assert set().union(*(search.result() for search in searches)) <= {120, 358}


def test_a_search_releases_the_gil():
    maze = mazeway.generate(300, 300, seed=1)
    go = threading.Lock()
    go.acquire()
    other_ran = []
    other = threading.Thread(target=lambda: other_ran.append(go.acquire()))
    interval = sys.getswitchinterval()
    # No thread is now made to give way, so the other runs only if a search lets it.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.release()
        assert any(mazeway.solve(maze) and other_ran for _ in range(5000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_stack_may_change_while_it_is_searched():
    stack = mazeway.Stack(100)

    class Meddler:
        def __eq__(self, other):
            while not stack.is_empty():
                stack.pop()
            stack.halve_capacity()
            return False

    for _ in range(3):
        stack.push(Meddler())
    assert not stack.find(1)
    assert stack.capacity() == 12


def test_a_cycle_through_a_stack_is_collected():
    stack, item = mazeway.Stack(2), set()
    stack.push(stack)
    stack.push(item)
    watcher = weakref.ref(item)
    del stack, item
    gc.collect()
    assert watcher() is None


DEEPLY_NESTED_STACKS = """
inner = None
for _ in range(200_000):
    outer = mazeway.Stack(1)
    outer.push(inner)
    inner = outer
del inner, outer
"""

EXIT_DURING_SEARCHES = """
import numpy, threading, time
maze = mazeway.generate(30, 30, seed=1)
router = mazeway.Router(maze)
def repeat(search):
    while True:
        search()
for search in (router.route, lambda: mazeway.route_all(maze, [[1, 1, 59, 59]] * 8)) * 2:
    threading.Thread(target=repeat, args=[search], daemon=True).start()
time.sleep(0.3)
"""


@pytest.mark.parametrize(
    "script", [DEEPLY_NESTED_STACKS, EXIT_DURING_SEARCHES], ids=["nesting", "daemons"]
)
def test_the_interpreter_ends_cleanly(script):
    command = [sys.executable, "-c", "import mazeway\n" + script]
    ended = subprocess.run(command, capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")

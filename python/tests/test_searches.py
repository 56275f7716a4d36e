import math

import numpy as np
import pytest

import mazeway


def field_of(rows, cols):
    return mazeway.Maze(walls=np.zeros((rows, cols)))


def test_backtracking_tries_up_right_down_left():
    path = mazeway.find_path(field_of(2, 2), (1, 0), (1, 1))
    assert path.tolist() == [[1, 0], [0, 0], [0, 1], [1, 1]]
    assert path.dtype == np.int32


def test_no_path_is_none():
    maze = mazeway.Maze(walls=[[0, 1, 0]], start=(0, 0), goal=(0, 2))
    assert mazeway.find_path(maze) is None
    assert mazeway.Router(maze).route() is None
    for solution in (mazeway.solve(maze), mazeway.route(maze)):
        assert not solution
        assert (solution.path, solution.steps, solution.cost) == (None, None, None)


@pytest.mark.parametrize("search", [mazeway.find_path, mazeway.solve, mazeway.route, mazeway.trace])
def test_bad_ends_are_refused(search):
    maze = mazeway.Maze(walls=[[0, 1, 0]])
    for start, goal, cause in [
        ((0, 1), (0, 0), "start 0,1 is on a wall"),
        ((0, 0), (0, 3), "goal 0,3 is outside"),
        ((0, 0), [], "at least one goal"),
        (None, (0, 0), "no start"),
    ]:
        with pytest.raises(mazeway.Error, match=cause):
            search(maze, start, goal)
    for start in [(0.5, 0), np.float32([0.5, 0]), (0, 0, 0), (2**40, 0), "00"]:
        with pytest.raises(TypeError):
            search(maze, start, (0, 0))


def test_a_trace_shows_each_pass():
    trace = mazeway.trace(field_of(1, 2), (0, 0), (0, 1))
    assert [(event.kind, event.cell, event.why) for event in trace] == [
        ("push", (0, 0), None),
        ("reject", (-1, 0), "outside"),
        ("push", (0, 1), None),
        ("goal", (0, 1), None),
    ]
    assert trace.stack == [((0, 0), "down"), ((0, 1), "up")]
    assert (trace.passes, trace.path.tolist(), list(trace)) == (3, [[0, 0], [0, 1]], [])


def test_a_wall_maze_counts_rooms_throughout():
    maze = mazeway.generate(6, 8, seed=2, style="walls")
    path = mazeway.find_path(maze)
    assert (maze.shape, tuple(path[0]), tuple(path[-1])) == ((6, 8), (0, 0), (5, 7))
    assert np.all(np.abs(np.diff(path, axis=0)).sum(axis=1) == 1)
    trace = mazeway.trace(maze)
    assert list(trace)[-1].cell == (5, 7)
    field = mazeway.distances(maze)
    for same in (trace.path, mazeway.Router(maze).route(), field.path((5, 7))):
        assert np.array_equal(same, path)
    assert mazeway.route(maze).cost == field.cost((5, 7)) == field.costs[5, 7] == len(path) - 1
    assert field.next_step((5, 7)) == tuple(path[-2])


def test_the_stack_is_the_courses():
    stack = mazeway.Stack(2)
    stack.push("a")
    stack.push(None)
    assert stack.is_full()
    with pytest.raises(mazeway.Error, match="full"):
        stack.push(3)
    stack.double_capacity()
    stack.push((1, 2))
    assert (stack.size(), stack.capacity(), stack.peek()) == (3, 4, (1, 2))
    assert (stack.find((1, 2)), "b" in stack, repr(stack)) == (True, False, "[(1, 2), None, 'a']")
    with pytest.raises(mazeway.Error, match="not fit"):
        stack.halve_capacity()
    assert [stack.pop() for _ in range(3)] == [(1, 2), None, "a"]
    for fault in (stack.pop, stack.peek, lambda: mazeway.Stack(0), lambda: mazeway.Stack(-1)):
        with pytest.raises(mazeway.Error):
            fault()


def test_routes_follow_the_rules():
    maze = mazeway.Maze(walls=[[0, 1], [0, 0]], start=(0, 0), goal=(1, 1))
    assert mazeway.route(maze, moves=8).cost == 2
    assert mazeway.route(maze, moves=8, corners="cut").cost == pytest.approx(math.sqrt(2))
    for rules in ({"moves": 6}, {"corners": "round"}, {"clearance": -1}):
        with pytest.raises(mazeway.Error):
            mazeway.Router(maze, **rules)


def test_nearest_stops_short_and_smooth_gives_waypoints():
    near = mazeway.route(mazeway.Maze(walls=[[0, 0, 1]]), (0, 0), (0, 2), nearest=True)
    assert (near.found, near.path.tolist()) == (False, [[0, 0], [0, 1]])
    straight = mazeway.route(field_of(9, 9), (0, 0), (3, 8), moves=8, smooth=True)
    assert straight.waypoints.tolist() == [[0, 0], [3, 8]]


@pytest.mark.parametrize(("clearance", "detour"), [(0, 10), (1, 12)])
def test_a_router_sees_edits(clearance, detour):
    maze = field_of(9, 9)
    router = mazeway.Router(maze, clearance=clearance)
    ends = (4, 0), (4, 8)
    assert len(router.route(*ends)) == 9
    maze.close((4, 4))
    assert len(router.route(*ends)) == detour + 1
    maze.open((4, 4))
    assert router.solution(*ends).cost == 8
    for cost in (1.5, 0.25):
        maze.set_cost((4, 4), cost)
        assert router.solution(*ends).cost == 7 + cost


@pytest.mark.parametrize(
    ("search_all", "search"),
    [(mazeway.solve_all, mazeway.solve), (mazeway.route_all, mazeway.route)],
)
def test_a_batch_matches_single_searches(search_all, search):
    random = np.random.default_rng(4)
    maze = mazeway.Maze(walls=random.random((30, 30)) < 0.38)
    queries = random.choice(np.argwhere(~maze.walls), 80).reshape(-1, 4)
    batch = search_all(maze, queries)
    singles = [search(maze, query[:2], query[2:]) for query in queries]
    assert 0 < batch.found.sum() < len(batch) == 40
    assert batch.costs.tolist() == [one.cost if one else math.inf for one in singles]
    assert batch.steps.tolist() == [one.steps if one else -1 for one in singles]
    assert [one.start for one in batch] == [one.start for one in singles]
    assert batch[-1].goal == singles[-1].goal
    assert len(search_all(maze, [])) == 0
    with pytest.raises(mazeway.Error, match="four whole numbers"):
        search_all(maze, queries[:, :3])


def test_a_field_leads_to_its_nearest_source():
    maze = mazeway.Maze(costs=[[1, 2, 4, 8, 0, 1]])
    field = mazeway.distances(maze, [(0, 0)], limit=6)
    assert field.costs.tolist() == [[0, 2, 6, math.inf, math.inf, math.inf]]
    assert (field.next_step((0, 2)), field.next_step((0, 0))) == ((0, 1), None)
    inward = mazeway.distances(maze, (0, 0), flow="inward")
    assert (inward.cost((0, 2)), inward.path((0, 1)).tolist()) == (3, [[0, 1], [0, 0]])
    assert (inward.cost((0, 5)), inward.path((0, 5))) == (None, None)


@pytest.mark.parametrize("style", ["blocks", "walls"])
def test_an_index_agrees_with_a_router_until_the_maze_is_edited(style):
    maze = mazeway.generate(8, 8, seed=1, loops=0.6, style=style)
    index = mazeway.RouteIndex(maze, moves=8)
    ends = maze.start, maze.goals[0]
    expected = mazeway.route(maze, moves=8)
    maze.start = (1, 1)
    assert index.connected(*ends)
    assert index.distance(*ends) == pytest.approx(expected.cost)
    assert np.hypot(*np.diff(index.route(*ends), axis=0).T).sum() == pytest.approx(expected.cost)
    maze.close((3, 3))
    with pytest.raises(mazeway.Error, match="edited"):
        index.route(*ends)
    with pytest.raises(mazeway.Error, match="no costs"):
        mazeway.RouteIndex(mazeway.Maze(costs=[[1, 2]]))

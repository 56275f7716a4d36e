#include "support/peers.hpp"

#include <libtcod/path.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numbers>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace mazeway::bench {
namespace {

using std::numbers::sqrt2;

struct Map {
  const Grid& grid;
  Rules rules;
  const Costs* costs;

  /// What entering a neighbour costs, before the move's length; 0 if the move is illegal.
  [[nodiscard]] double entry_cost(Cell from, Cell to) const {
    if (!grid.is_open(to)) return 0;
    if (from.row != to.row && from.col != to.col) {
      const int open =
          int{grid.is_open({from.row, to.col})} + int{grid.is_open({to.row, from.col})};
      if (2 - open > static_cast<int>(rules.corners)) return 0;
    }
    return costs != nullptr ? (*costs)[to] : 1;
  }
};

class BoostPeer final : public Peer {
 public:
  explicit BoostPeer(Map map)
      : map_(map),
        previous_(map.grid.size()),
        distance_(map.grid.size()),
        rank_(map.grid.size()),
        colour_(map.grid.size()) {
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    for (Vertex from = 0; from < map.grid.size(); ++from) {
      if (!map.grid.is_open(cell(from))) continue;
      for (int index = 0; index < static_cast<int>(map.rules.moves); ++index) {
        const auto move = static_cast<Move>(index);
        const double cost = map.entry_cost(cell(from), cell(from) + offset(move));
        if (cost == 0) continue;
        least_cost_ = std::min(least_cost_, cost);
        ends.emplace_back(from, vertex(cell(from) + offset(move)));
        edges.push_back({static_cast<float>(is_diagonal(move) ? cost * sqrt2 : cost)});
      }
    }
    graph_ = std::make_unique<Graph>(boost::edges_are_sorted, ends.begin(), ends.end(),
                                     edges.begin(), static_cast<Vertex>(map.grid.size()));
  }

  void route(Cell start, Cell goal, std::vector<Cell>& cells) override {
    const double saved_by_diagonal = map_.rules.moves == Moves::eight ? 2 - sqrt2 : 0;
    const auto estimate = [&](Vertex from) {
      const int rows = std::abs(cell(from).row - goal.row);
      const int cols = std::abs(cell(from).col - goal.col);
      return (rows + cols - saved_by_diagonal * std::min(rows, cols)) * least_cost_;
    };
    cells.clear();
    try {
      boost::astar_search(*graph_, vertex(start), estimate, StopAt{vertex(goal)}, previous_.data(),
                          rank_.data(), distance_.data(), get(&Edge::weight, *graph_),
                          get(boost::vertex_index, *graph_), colour_.data(), std::less<>{},
                          std::plus<>{}, unreached, 0.0);
    } catch (const Arrived&) {
      write_path({start, goal}, cells);
    }
  }

  void depth_first(Query query, std::vector<Cell>& cells) {
    cells.clear();
    std::ranges::fill(colour_, boost::white_color);
    try {
      boost::depth_first_visit(*graph_, vertex(query.start),
                               Descend{{}, vertex(query.goal), previous_.data()}, colour_.data());
    } catch (const Arrived&) {
      write_path(query, cells);
    }
  }

  void spread(Cell source) override {
    boost::dijkstra_shortest_paths_no_color_map(
        *graph_, vertex(source), previous_.data(), distance_.data(), get(&Edge::weight, *graph_),
        get(boost::vertex_index, *graph_), std::less<>{}, std::plus<>{}, unreached, 0.0,
        boost::default_dijkstra_visitor{});
  }

  [[nodiscard]] std::optional<double> cost(Cell at) const override {
    if (distance_[vertex(at)] == unreached) return std::nullopt;
    return distance_[vertex(at)];
  }

 private:
  using Vertex = std::uint32_t;
  struct Edge {
    float weight;
  };
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                   boost::no_property, Vertex, Vertex>;
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// An exception is Boost.Graph's way to end a search early.
  struct Arrived {};
  struct StopAt : boost::default_astar_visitor {
    explicit StopAt(Vertex last) : goal(last) {}
    void examine_vertex(Vertex at, const Graph& /*graph*/) const {
      if (at == goal) throw Arrived{};
    }
    Vertex goal;
  };

  struct Descend : boost::default_dfs_visitor {
    void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
      previous[target(edge, graph)] = source(edge, graph);
      if (target(edge, graph) == goal) throw Arrived{};
    }
    Vertex goal;
    Vertex* previous;
  };

  void write_path(Query query, std::vector<Cell>& cells) const {
    for (Vertex at = vertex(query.goal); at != vertex(query.start); at = previous_[at]) {
      cells.push_back(cell(at));
    }
    cells.push_back(query.start);
    std::ranges::reverse(cells);
  }

  [[nodiscard]] Vertex vertex(Cell at) const {
    return static_cast<Vertex>(at.row * map_.grid.cols() + at.col);
  }
  [[nodiscard]] Cell cell(Vertex at) const {
    return {static_cast<int>(at) / map_.grid.cols(), static_cast<int>(at) % map_.grid.cols()};
  }

  Map map_;
  double least_cost_ = Costs::max_cost;
  std::unique_ptr<Graph> graph_;
  std::vector<Vertex> previous_;
  std::vector<double> distance_;
  std::vector<double> rank_;
  std::vector<boost::default_color_type> colour_;
};

class TcodPeer final : public Peer {
 public:
  explicit TcodPeer(Map map)
      : map_(map),
        path_(TCOD_path_new_using_function(map.grid.cols(), map.grid.rows(), entry_cost, &map_,
                                           diagonal()),
              TCOD_path_delete),
        field_(TCOD_dijkstra_new_using_function(map.grid.cols(), map.grid.rows(), entry_cost, &map_,
                                                diagonal()),
               TCOD_dijkstra_delete) {}

  void route(Cell start, Cell goal, std::vector<Cell>& cells) override {
    cells.clear();
    if (!TCOD_path_compute(path_.get(), start.col, start.row, goal.col, goal.row)) return;
    cells.push_back(start);
    for (Cell next; TCOD_path_walk(path_.get(), &next.col, &next.row, false);)
      cells.push_back(next);
  }

  void spread(Cell source) override { TCOD_dijkstra_compute(field_.get(), source.col, source.row); }

  [[nodiscard]] std::optional<double> cost(Cell at) const override {
    const float distance = TCOD_dijkstra_get_distance(field_.get(), at.col, at.row);
    if (distance < 0) return std::nullopt;
    return distance;
  }

 private:
  static float entry_cost(int from_x, int from_y, int to_x, int to_y, void* map) {
    return static_cast<float>(static_cast<Map*>(map)->entry_cost({from_y, from_x}, {to_y, to_x}));
  }

  [[nodiscard]] float diagonal() const {
    return map_.rules.moves == Moves::eight ? std::numbers::sqrt2_v<float> : 0;
  }

  Map map_;
  std::unique_ptr<TCOD_Path, void (*)(TCOD_path_t)> path_;
  std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_dijkstra_t)> field_;
};

}  // namespace

std::unique_ptr<Peer> boost_peer(const Grid& grid, Rules rules, const Costs* costs) {
  return std::make_unique<BoostPeer>(Map{grid, rules, costs});
}

std::function<void(Query, std::vector<Cell>&)> boost_depth_first(const Grid& grid) {
  return [peer = std::make_shared<BoostPeer>(Map{grid, {}, nullptr})](
             Query query, std::vector<Cell>& cells) { peer->depth_first(query, cells); };
}

std::unique_ptr<Peer> tcod_peer(const Grid& grid, Rules rules, const Costs* costs) {
  return std::make_unique<TcodPeer>(Map{grid, rules, costs});
}

}  // namespace mazeway::bench

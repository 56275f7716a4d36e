#pragma once

// Python may edit or free a maze at any time, also while another thread searches it. So whoever
// reads a maze holds a snapshot, and an edit copies the maze first if anyone does. Snapshots are
// taken and edits are made under the GIL, so no other lock is needed and nothing ever waits.

#include <memory>
#include <utility>

#include <mazeway/maze.hpp>

namespace mazeway::python {

using Snapshot = std::shared_ptr<const Maze>;

/// What Python calls a Maze. Copies of it stay the same maze.
class SharedMaze {
 public:
  explicit SharedMaze(Maze maze)
      : now_(std::make_shared<std::shared_ptr<Maze>>(std::make_shared<Maze>(std::move(maze)))) {}

  [[nodiscard]] Snapshot snapshot() const { return *now_; }

  /// No Python code may run while the result is in use.
  Maze& edit() { return now_->use_count() > 1 ? renew() : **now_; }

  /// For an edit that searchers cannot follow in a journal.
  Maze& renew() { return *(*now_ = std::make_shared<Maze>(**now_)); }

 private:
  std::shared_ptr<std::shared_ptr<Maze>> now_;
};

}  // namespace mazeway::python

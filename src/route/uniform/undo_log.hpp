#pragma once

#include <utility>
#include <vector>

#include <mazeway/grid.hpp>

namespace mazeway {

/// Changes words for the length of one search.
class UndoLog {
 public:
  void set(Word& word, Word value) {
    changes_.emplace_back(&word, word);
    word = value;
  }

  void undo() {
    for (; !changes_.empty(); changes_.pop_back()) *changes_.back().first = changes_.back().second;
  }
  /// Makes the changes so far permanent.
  void keep() { changes_.clear(); }

 private:
  std::vector<std::pair<Word*, Word>> changes_;
};

}  // namespace mazeway

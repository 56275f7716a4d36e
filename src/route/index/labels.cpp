#include "route/index/labels.hpp"

#include <algorithm>
#include <limits>

namespace mazeway::indexing {
namespace {

constexpr unsigned hub_bits = 20;
constexpr std::size_t most_hubs = std::size_t{1} << hub_bits;
constexpr Length longest_entry = ~Length{0} >> hub_bits;
/// Neither a label nor a corner's arcs may outnumber what a `Way` can name.
constexpr std::size_t most_choices = std::numeric_limits<std::uint16_t>::max();
/// Longer than any path on any grid.
constexpr Length floor_step = Length{1} << 54U;
/// Two lists, and what the allocator adds to each.
constexpr std::size_t bytes_a_corner = 80;

constexpr std::uint32_t hub_of(std::uint64_t entry) { return entry % most_hubs; }
constexpr Length distance_of(std::uint64_t entry) { return entry >> hub_bits; }

/// The corners of a batch can be labelled at once. The allowance is checked between batches.
std::vector<std::span<const Node>> batches_from_the_top(const Rounds& rounds) {
  constexpr std::size_t batch_size = 1024;
  std::vector<std::span<const Node>> batches;
  for (std::size_t round = rounds.size(); round-- > 0;) {
    for (std::span rest = rounds[round]; !rest.empty();
         rest = rest.subspan(batches.back().size())) {
      batches.push_back(rest.first(std::min(batch_size, rest.size())));
    }
  }
  return batches;
}

/// The least, over a label's hubs, of the label's distance plus the table's.
Length least_sum(std::span<const std::uint64_t> label, const Length* table) {
  Length least = ~Length{0};
  for (const std::uint64_t entry : label) {
    least = std::min(least, table[hub_of(entry)] + distance_of(entry));
  }
  return least;
}

}  // namespace

/// Makes a corner's label from those at the ends of its arcs. One for each thread.
class Labels::Maker {
 public:
  Maker(Labels& labels, const std::vector<Node>& hub_nodes)
      : labels_(labels),
        hub_nodes_(hub_nodes),
        lengths_(std::min(labels.entries_.size(), most_hubs), endless),
        ways_(lengths_.size()) {}

  /// Returns the work done. Makes no label if it could not be stored, or one above is missing.
  std::uint64_t label(std::uint32_t own_hub) {
    const Node node = hub_nodes_[own_hub];
    const std::span<const Arc> arcs = labels_.hierarchy_.arcs(node);
    const auto is_labelled = [&](const Arc& arc) { return labels_.has(arc.to); };
    if (arcs.size() > most_choices || !std::ranges::all_of(arcs, is_labelled)) return 0;
    work_ = 0;
    gather(arcs);
    kept_.clear();
    std::ranges::copy_if(found_, std::back_inserter(kept_), [&](auto hub) { return is_hub(hub); });
    store(node, own_hub);
    for (const std::uint32_t hub : found_) lengths_[hub] = endless;
    return work_;
  }

 private:
  void gather(std::span<const Arc> arcs) {
    found_.clear();
    for (std::size_t arc = 0; arc < arcs.size(); ++arc) {
      const std::vector<Entry>& label = labels_.entries_[arcs[arc].to];
      for (std::size_t i = 0; i < label.size(); ++i) {
        const std::uint32_t hub = hub_of(label[i]);
        const Length length = arcs[arc].length + distance_of(label[i]);
        if (length >= lengths_[hub]) continue;
        if (lengths_[hub] == endless) found_.push_back(hub);
        lengths_[hub] = length;
        ways_[hub] = {static_cast<std::uint16_t>(arc), static_cast<std::uint16_t>(i)};
      }
      work_ += 2 * label.size();
    }
  }

  /// Whether no more important corner offers as short a way to `hub`.
  bool is_hub(std::uint32_t hub) {
    const std::span<const Entry> label = labels_.entries_[hub_nodes_[hub]];
    work_ += label.size();
    return std::ranges::none_of(label.first(label.size() - 1), [&](Entry entry) {
      return lengths_[hub_of(entry)] + distance_of(entry) <= lengths_[hub];
    });
  }

  void store(Node node, std::uint32_t own_hub) {
    const auto is_too_far = [&](std::uint32_t hub) { return lengths_[hub] > longest_entry; };
    if (kept_.size() >= most_choices || std::ranges::any_of(kept_, is_too_far)) return;
    std::vector<Entry>& entries = labels_.entries_[node];
    entries.reserve(kept_.size() + 1);
    labels_.ways_[node].reserve(kept_.size());
    for (const std::uint32_t hub : kept_) {
      entries.push_back(lengths_[hub] << hub_bits | hub);
      labels_.ways_[node].push_back(ways_[hub]);
    }
    entries.push_back(own_hub);
  }

  Labels& labels_;
  const std::vector<Node>& hub_nodes_;
  /// The best way so far to each hub, and the hubs that have one.
  std::vector<Length> lengths_;
  std::vector<Way> ways_;
  std::vector<std::uint32_t> found_;
  std::vector<std::uint32_t> kept_;
  std::uint64_t work_ = 0;
};

Labels::Labels(const Hierarchy& hierarchy, const Rounds& rounds, Node nodes, Allowance allowance,
               const Progress& progress)
    : hierarchy_(hierarchy) {
  if (nodes * bytes_a_corner > allowance.bytes) return;
  entries_.resize(nodes);
  ways_.resize(nodes);
  bytes_ = nodes * bytes_a_corner;

  std::vector<Node> hub_nodes;
  Workers<Maker> makers{[&] { return Maker{*this, hub_nodes}; }};
  for (const std::span<const Node> batch : batches_from_the_top(rounds)) {
    if (makers.work() > allowance.work || hubs_ + batch.size() > most_hubs) break;
    hub_nodes.insert(hub_nodes.end(), batch.begin(), batch.end());
    makers.run(batch.size(), [&](Maker& maker, std::size_t i) {
      return maker.label(static_cast<std::uint32_t>(hubs_ + i));
    });
    if (!keep(batch, allowance.bytes)) break;
    if (progress) progress(build_name, (1 + static_cast<double>(hubs_) / nodes) / 2);
  }
  has_all_ = hubs_ == nodes && std::ranges::all_of(hub_nodes, [&](Node node) { return has(node); });
}

/// Counts in the new labels of `batch`, or drops them if they do not fit.
bool Labels::keep(std::span<const Node> batch, std::size_t budget) {
  std::size_t bytes = bytes_;
  for (const Node node : batch) bytes += entries_[node].size() * (sizeof(Entry) + sizeof(Way));
  if (bytes > budget) {
    for (const Node node : batch) {
      entries_[node] = std::vector<Entry>{};
      ways_[node] = std::vector<Way>{};
    }
    return false;
  }
  bytes_ = bytes;
  hubs_ += batch.size();
  return true;
}

Labels::Match Labels::match(std::span<const Reach> a, std::span<const Reach> b,
                            Table& table) const {
  if (table.floor_ == 0) {
    table.lengths_.assign(hubs_, endless);
    table.floor_ = endless;
  }
  table.floor_ -= floor_step;
  Length* const lengths = table.lengths_.data();
  for (const std::span<const Reach> group : {a, b}) {
    for (const Reach& reach : group) __builtin_prefetch(entries_[reach.node].data());
  }
  for (const Reach reach : a) {
    const Length base = table.floor_ + reach.length;
    for (const Entry entry : entries_[reach.node]) {
      lengths[hub_of(entry)] = std::min(lengths[hub_of(entry)], base + distance_of(entry));
    }
  }
  Match best;
  for (const Reach reach : b) {
    const Length length = least_sum(entries_[reach.node], lengths) - table.floor_ + reach.length;
    if (length < std::min(best.length, floor_step)) best = {length, 0, {no_node, reach.node}};
  }
  return best;
}

void Labels::trace(std::span<const Reach> a, const Table& table, Match& match) const {
  const auto sum = [&](Entry entry) { return table.lengths_[hub_of(entry)] + distance_of(entry); };
  match.hub = hub_of(std::ranges::min(entries_[match.corners[1]], {}, sum));
  const Length to_hub = table.lengths_[match.hub] - table.floor_;
  for (const Reach reach : a) {
    const std::vector<Entry>& label = entries_[reach.node];
    const Length rest = to_hub - reach.length;
    if (rest <= longest_entry &&
        std::ranges::find(label, rest << hub_bits | match.hub) != label.end()) {
      match.corners[0] = reach.node;
      return;
    }
  }
}

void Labels::write(Node node, std::uint32_t hub, RunList& out) const {
  const std::vector<Entry>& label = entries_[node];
  auto entry = static_cast<std::size_t>(std::ranges::find(label, hub, hub_of) - label.begin());
  while (entry < ways_[node].size()) {
    const Way way = ways_[node][entry];
    const Arc& arc = hierarchy_.arcs(node)[way.arc];
    hierarchy_.write(arc, out);
    node = arc.to;
    entry = way.entry;
  }
}

}  // namespace mazeway::indexing

// Hopcroft's method.
#include <numeric>
#include <utility>

#include "wythoff/automata/explore.hpp"

namespace wythoff::automata {
namespace {

// The transitions, by the state that they enter.
class Incoming {
 public:
  struct Edge {
    State from;
    Letter letter;
  };

  explicit Incoming(const Automaton& automaton) : starts_(automaton.states() + 1) {
    for (const State to : automaton.table) {
      if (to != dead) ++starts_[to];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    edges_.resize(starts_.back());
    for (State from = 0; from < automaton.states(); ++from) {
      for (Letter letter = 0; letter < automaton.letters(); ++letter) {
        const State to = automaton.next(from, letter);
        if (to != dead) edges_[--starts_[to]] = {from, letter};
      }
    }
  }

  std::span<const Edge> operator[](State to) const {
    return std::span(edges_).subspan(starts_[to], starts_[to + 1] - starts_[to]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<Edge> edges_;
};

// Some of the states, in blocks. Each block is a stretch of `members_`.
class Partition {
 public:
  Partition(std::vector<State> members, State states)
      : members_(std::move(members)), position_(states), block_of_(states, dead) {
    for (State i = 0; i < members_.size(); ++i) {
      position_[members_[i]] = i;
      block_of_[members_[i]] = 0;
    }
    blocks_.push_back({0, 0, static_cast<State>(members_.size())});
  }

  [[nodiscard]] State size() const { return static_cast<State>(blocks_.size()); }
  [[nodiscard]] State block_of(State state) const {
    return state == dead ? dead : block_of_[state];
  }

  [[nodiscard]] std::span<const State> members(State block) const {
    const Block& stretch = blocks_[block];
    return std::span(members_).subspan(stretch.begin, stretch.end - stretch.begin);
  }

  // Parts these states from the others of their blocks. The smaller part gets the new number.
  void split_by(std::span<const State> states) {
    for (const State state : states) mark(state);
    for (const State block : touched_) split(block);
    touched_.clear();
  }

 private:
  // The marked members come first.
  struct Block {
    State begin;
    State unmarked;
    State end;
  };

  void mark(State state) {
    Block& block = blocks_[block_of_[state]];
    if (block.unmarked == block.begin) touched_.push_back(block_of_[state]);
    const State other = members_[block.unmarked++];
    std::swap(members_[position_[state]], members_[position_[other]]);
    std::swap(position_[state], position_[other]);
  }

  void split(State block) {
    const auto [begin, middle, end] = blocks_[block];
    Block larger{begin, begin, middle};
    Block smaller{middle, middle, end};
    if (middle - begin < end - middle) std::swap(larger, smaller);
    blocks_[block] = larger;
    if (smaller.begin == smaller.end) return;
    for (State i = smaller.begin; i < smaller.end; ++i) block_of_[members_[i]] = size();
    blocks_.push_back(smaller);
  }

  std::vector<State> members_;
  std::vector<State> position_;
  std::vector<State> block_of_;
  std::vector<Block> blocks_;
  std::vector<State> touched_;
};

// These, and every state that leads to one of them.
std::vector<State> leading_to(std::vector<State> found, const Incoming& incoming, State states) {
  std::vector<bool> seen(states);
  for (const State state : found) seen[state] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Incoming::Edge& edge : incoming[found[i]]) {
      if (!seen[edge.from]) found.push_back(edge.from);
      seen[edge.from] = true;
    }
  }
  return found;
}

// Each block in turn parts the states that enter it by a letter from those that do not. A block
// that splits after its turn needs another only for its smaller part.
void refine(Partition& partition, const Incoming& incoming, Letter letters, Meter& meter) {
  std::vector<std::vector<State>> sources(letters);
  for (State block = 0; block < partition.size(); ++block) {
    for (const State member : partition.members(block)) {
      for (const Incoming::Edge& edge : incoming[member]) sources[edge.letter].push_back(edge.from);
    }
    meter.spend(letters + partition.members(block).size());
    for (std::vector<State>& entering : sources) {
      if (entering.empty()) continue;
      partition.split_by(entering);
      entering.clear();
    }
  }
}

Automaton merge_blocks(const Automaton& automaton, const Partition& partition) {
  Automaton merged(automaton.tracks, automaton.numeration);
  std::vector<State> number_of(partition.size(), dead);
  std::vector<State> representatives{0};
  if (partition.block_of(0) != dead) number_of[partition.block_of(0)] = 0;
  for (State state = 0; state < representatives.size(); ++state) {
    merged.add_state(automaton.accepting[representatives[state]]);
    for (Letter letter = 0; letter < automaton.letters(); ++letter) {
      const State next = automaton.next(representatives[state], letter);
      const State block = partition.block_of(next);
      if (block == dead) continue;
      if (number_of[block] == dead) {
        number_of[block] = static_cast<State>(representatives.size());
        representatives.push_back(next);
      }
      merged.entry(state, letter) = number_of[block];
    }
  }
  return merged;
}

}  // namespace

Automaton minimize(const Automaton& automaton, Meter& meter) {
  std::vector<State> finals;
  for (State state = 0; state < automaton.states(); ++state) {
    if (automaton.accepting[state]) finals.push_back(state);
  }
  const Incoming incoming(automaton);
  Partition partition(leading_to(finals, incoming, automaton.states()), automaton.states());
  partition.split_by(finals);
  refine(partition, incoming, automaton.letters(), meter);
  return merge_blocks(automaton, partition);
}

}  // namespace wythoff::automata

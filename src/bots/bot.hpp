#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "bots/features.hpp"
#include "bots/memory.hpp"
#include "core/rng.hpp"
#include "core/ruleset.hpp"

namespace vedette {

/// All that a bot is given. It can learn of the position only what its side knows.
template <Ruleset Rules>
class Situation {
public:
    Situation(const typename Rules::Scenario& battle, const typename Rules::Position& position, Side to_act,
              const typename Rules::Actions& actions, double budget = 1, std::stop_token halt = {},
              Memory* memory = nullptr)
        : scenario(battle),
          side(to_act),
          offered(actions),
          effort(budget),
          stop(std::move(halt)),
          position_(position),
          memory_(memory) {}

    /// Made afresh on each call.
    [[nodiscard]] typename Rules::Knowledge knowledge() const {
        return Rules::knows(scenario, position_, viewer_for(side));
    }

    /// The side's own. A situation with none, as for a hint, gives a blank one and remembers nothing.
    [[nodiscard]] Memory memory() const { return memory_ == nullptr ? Memory{} : *memory_; }
    void remember(Memo memo) const {
        if (memory_ != nullptr) (*memory_)[memo.slot] = memo.value;
    }
    void remember(const std::vector<Memo>& memos) const {
        for (const Memo memo : memos) remember(memo);
    }
    void remember(const Memory& whole) const {
        if (memory_ != nullptr) *memory_ = whole;
    }

    /// The same, with fewer choices.
    [[nodiscard]] Situation among(const typename Rules::Actions& actions) const {
        return {scenario, position_, side, actions, effort, stop, memory_};
    }

    const typename Rules::Scenario& scenario;
    Side side;
    const typename Rules::Actions& offered;
    /// What a searching bot's budget is multiplied by.
    double effort;
    /// A search throws Stopped soon after this asks it to.
    std::stop_token stop;

private:
    const typename Rules::Position& position_;
    Memory* memory_;
};

template <Ruleset Rules>
struct Search;

/// All that a bot keeps is in its situation's memory, so threads may share it.
template <Ruleset Rules>
struct Bot {
    std::string name;
    std::function<typename Rules::Action(const Situation<Rules>&, Rng&)> choose;

    // Only bots that search have the rest.

    /// For a hint: why the side to act might take the action, in a sentence or two, from its knowledge alone.
    std::function<std::string(const Situation<Rules>&, const typename Rules::Action&)> reason;
    /// Optionally, corrects a choice for a hint, where it assumes that the bot made the earlier choices too.
    std::function<typename Rules::Action(const Situation<Rules>&, const typename Rules::Action&)> second_look;
    std::shared_ptr<const Search<Rules>> search;
};

}  // namespace vedette

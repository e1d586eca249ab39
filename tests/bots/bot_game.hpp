#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "game/weights.hpp"

namespace vedette::test {

inline constexpr Side french = Side::first;

/// A game of a built-in scenario, in which bots make each choice that the test does not.
template <Ruleset Rules>
class BotGame {
public:
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;

    /// The scenario may be changed until a bot is first asked.
    explicit BotGame(const std::string& id, const std::vector<std::string>& amendments = {}) { read(id, amendments); }
    /// Takes the scenario from that file, as those TOML texts amend it.
    void read(const std::string& id, const std::vector<std::string>& amendments);

    void start(std::uint64_t seed) {
        chance = Chance(Key::from_seed(seed));
        rng = Rng(seed);
        memories_ = {};
        position = Rules::start(scenario, chance, nullptr, offered);
    }

    [[nodiscard]] std::optional<Side> to_act() const { return Rules::to_act(scenario, position); }

    /// The position, with a fresh guess at all that the side to act cannot see.
    Position twin() {
        return Rules::guess(scenario, Rules::knows(scenario, position, viewer_for(to_act().value())), rng);
    }

    const Bot<Rules>& named(const std::string& name) {
        if (bots_.empty()) bots_ = bots_for(scenario, built_in_weights(ruleset_));
        return bots_.at(std::ranges::find(bots_, name, &Bot<Rules>::name) - bots_.begin());
    }

    /// Each bot asked about one decision has the same luck and memory. take() keeps what the last one remembered.
    Action choice_by(const std::string& name, const Position& at) {
        Rng luck = rng;
        const Side side = to_act().value();
        return named(name).choose({scenario, at, side, offered, effort, {}, &remembered_.emplace(memories_[side])},
                                  luck);
    }
    Action choice_by(const std::string& name) { return choice_by(name, position); }
    std::string choice() { return text_of(choice_by(bot)); }
    std::string reason_for(const Action& action, const Position& at) {
        return named(bot).reason({scenario, at, to_act().value(), offered}, action);
    }

    /// Throws if the action is refused.
    void take(const Action& action) {
        if (!offered.contains(action) && Rules::refusal(scenario, position, action))
            throw std::logic_error("refused: " + text_of(action));
        if (const auto memory = std::exchange(remembered_, {})) memories_[to_act().value()] = *memory;
        Rules::apply(scenario, position, action, chance, nullptr, offered);
        rng.next();
    }

    /// Throws if one is not offered.
    void act(std::initializer_list<std::string_view> texts) {
        for (const std::string_view text : texts) {
            const Action* action = std::ranges::find(offered, text, [&](const Action& one) { return text_of(one); });
            if (action == offered.end()) throw std::logic_error("not on offer: " + std::string(text));
            take(Action(*action));
        }
    }

    /// Plays to the end, and shows `watch` each action before it is taken.
    template <class Watch>
    void play(const PerSide<std::string>& names, Watch watch) {
        while (const auto side = to_act()) {
            const Action action = choice_by(names[*side]);
            watch(*side, action);
            take(action);
        }
    }
    void play(const PerSide<std::string>& names) {
        play(names, [](Side, const Action&) {});
    }

    [[nodiscard]] std::string text_of(const Action& action) const { return to_text(scenario, action); }

    typename Rules::Scenario scenario;
    Position position{};
    typename Rules::Actions offered;
    Chance chance{Key::from_seed(1)};
    Rng rng{1};
    std::string bot = "recruit";
    double effort = 1;

private:
    std::string ruleset_;
    PerSide<Memory> memories_;
    std::optional<Memory> remembered_;
    std::vector<Bot<Rules>> bots_;
};

/// Games won, out of so many from that side.
int wins_of(const std::string& bot, Side side, const std::string& opponent, const std::string& scenario, int games);
/// The veteran's mean margin over the recruit, in so many games from each side.
double veterans_lead(const std::string& scenario, int games, double effort);

}  // namespace vedette::test

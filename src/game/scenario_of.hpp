#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "bots/bot.hpp"
#include "core/words.hpp"
#include "formats/names.hpp"
#include "game/scenario.hpp"
#include "game/terms.hpp"

namespace vedette {

template <class Format>
class GameOf;

/// Scenario, for one ruleset. Include game_of.hpp, which completes it.
template <class Format>
class ScenarioOf final : public Scenario {
public:
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;

    ScenarioOf(Resolved file, typename Rules::Scenario read)
        : resolved(std::move(file)), battle(std::move(read)), bots_(bots_for(battle)) {}

    const Resolved resolved;
    const typename Rules::Scenario battle;

    [[nodiscard]] const ScenarioInfo& info() const override { return resolved.info; }

    [[nodiscard]] std::vector<std::string> bots() const override {
        std::vector<std::string> names(bots_.size());
        std::ranges::transform(bots_, names.begin(), &Bot<Rules>::name);
        return names;
    }

    [[nodiscard]] const Bot<Rules>& bot(std::string_view name) const {
        const auto found = std::ranges::find(bots_, lower_case(name), &Bot<Rules>::name);
        if (found != bots_.end()) return *found;
        throw BadName("there is no bot \"" + std::string(name) + "\"; use " + listed(bots(), "or"));
    }

    [[nodiscard]] const Bot<Rules>& adviser() const { return bot("veteran"); }
    [[nodiscard]] std::span<const Weight> weights() const override { return adviser().weights; }
    [[nodiscard]] Lesson lesson(std::uint64_t seed) const override {
        return adviser().lesson(seed, info().bot_turn_limit);
    }

    [[nodiscard]] Json preview() const override {
        return Format::board(battle, info(), Rules::knows(battle, Rules::set_up(battle), Viewer::spectator));
    }

    [[nodiscard]] std::unique_ptr<Game> start(const Key& key, Players players) const override {
        return std::make_unique<GameOf<Format>>(shared(), Terms{key, players});
    }

    [[nodiscard]] std::unique_ptr<Game> resume(const Json& save) const override {
        return std::make_unique<GameOf<Format>>(shared(), Stored(save, "save"));
    }

    [[nodiscard]] PlayedOut play_out(std::uint64_t seed, const PerSide<std::string>& bots, Checks checks,
                                     double effort) const override {
        const PerSide<const Bot<Rules>*> players{{&bot(bots[Side::first]), &bot(bots[Side::second])}};
        const Key key = Key::from_seed(seed);
        const BotSeeds seeds(key);
        Chance chance(key);
        typename Rules::Actions offered;
        Position position = Rules::start(battle, chance, nullptr, offered);
        PerSide<std::uint64_t> actions;
        for (;;) {
            if (checks == Checks::on) {
                if (const auto fault = Rules::fault(battle, position)) throw std::logic_error(*fault);
            }
            const auto side = Rules::to_act(battle, position);
            if (!side || past_limit(position, Players::bots_only)) break;
            Rng rng = seeds.for_decision(*side, actions[*side]++);
            const auto action = players[*side]->choose({battle, position, *side, offered, effort}, rng);
            Rules::apply(battle, position, action, chance, nullptr, offered);
        }
        return {result(position, Players::bots_only).value_or(Result{}), turn(position, Players::bots_only),
                actions[Side::first] + actions[Side::second]};
    }

    [[nodiscard]] std::optional<Result> result(const Position& position, Players players) const {
        if (auto result = Rules::result(battle, position)) return result;
        if (past_limit(position, players)) return stopped_at_turn_limit(info(), Rules::margin(battle, position));
        return std::nullopt;
    }

    [[nodiscard]] int turn(const Position& position, Players players) const {
        return past_limit(position, players) ? info().bot_turn_limit : Rules::turn(position);
    }

private:
    [[nodiscard]] bool past_limit(const Position& position, Players players) const {
        return players == Players::bots_only && Rules::turn(position) > resolved.info.bot_turn_limit;
    }

    [[nodiscard]] std::shared_ptr<const ScenarioOf> shared() const {
        return std::static_pointer_cast<const ScenarioOf>(shared_from_this());
    }

    std::vector<Bot<Rules>> bots_;
};

}  // namespace vedette

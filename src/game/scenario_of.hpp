#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>
#include <variant>

#include "bots/analyst.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/format.hpp"
#include "game/catalogue.hpp"
#include "game/messages.hpp"
#include "game/scenario.hpp"
#include "game/weights.hpp"

namespace vedette {

template <RulesetFormat Format>
class GameOf;

/// Scenario, for one ruleset. Include game_of.hpp, which completes it.
template <RulesetFormat Format>
class ScenarioOf final : public Scenario {
public:
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;

    ScenarioOf(Resolved file, typename Rules::Scenario read)
        : Scenario(std::move(file)),
          battle(std::move(read)),
          bots_(bots_for(battle, built_in_weights(info().ruleset))) {}

    const typename Rules::Scenario battle;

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
    [[nodiscard]] std::span<const Weight> weights() const override {
        return adviser().search->evaluator.model.weights();
    }
    [[nodiscard]] TrainingGame training_game(std::uint64_t seed) const override {
        return adviser().search->training_game(seed, info().bot_turn_limit);
    }

    /// Kept for the next review at that effort. `on_game` is told what share of its games have been played.
    [[nodiscard]] std::shared_ptr<const Analyst<Rules>> analyst(double effort,
                                                                const std::function<void(double)>& on_game,
                                                                const std::stop_token& stop) const {
        if (const std::scoped_lock lock(analyst_mutex_); analyst_ && analyst_->effort() == effort) return analyst_;
        auto made = std::make_shared<const Analyst<Rules>>(adviser(), effort, on_game, stop);
        const std::scoped_lock lock(analyst_mutex_);
        return analyst_ = made;
    }

    [[nodiscard]] Foretold foretell(std::uint64_t seed, const PerSide<std::string>& bots,
                                    double effort) const override {
        const auto judge = analyst(1, [](double) {}, {});
        BotsGame game(*this, seed, bots, effort, nullptr);
        Foretold foretold;
        int last = 0;
        do {
            if (!judge->is_quiet(game.position) || Rules::turn(game.position) == last) continue;
            last = Rules::turn(game.position);
            foretold.chances.push_back(judge->chances(game.position));
        } while (game.advance());
        foretold.result = game.played_out().result;
        return foretold;
    }

    [[nodiscard]] std::vector<Routine> routines() const override { return routines_for(battle); }
    [[nodiscard]] JsonObject preview(Viewer viewer) const override {
        JsonObject board = Format::board(battle, info(), Rules::knows(battle, Rules::set_up(battle), viewer));
        board.add(fixtures(Fixtures::all));
        return board;
    }

    [[nodiscard]] JsonObject board(const Position& position, Viewer viewer) const {
        std::call_once(fixtures_made_, [&] { fixtures_ = fixtures(Fixtures::in_play); });
        JsonObject board = Format::board(battle, info(), Rules::knows(battle, position, viewer));
        board.add(fixtures_);
        return board;
    }

    [[nodiscard]] std::unique_ptr<Game> start(Terms terms) const override {
        return std::make_unique<GameOf<Format>>(shared(), std::move(terms));
    }

    [[nodiscard]] std::unique_ptr<Game> resume(const Json& save) const override {
        return std::make_unique<GameOf<Format>>(shared(), Stored(save, "save"));
    }

    [[nodiscard]] std::unique_ptr<const Game> at_decision(const Json& decision) const override {
        return GameOf<Format>::at_decision(shared(), Stored(decision, "decision"));
    }

    [[nodiscard]] PlayedOut play_out(std::uint64_t seed, const PerSide<std::string>& bots, Checks checks,
                                     double effort) const override {
        BotsGame game(*this, seed, bots, effort, nullptr);
        do {
            if (checks == Checks::off) continue;
            if (const auto fault = Rules::fault(battle, game.position)) throw std::logic_error(*fault);
        } while (game.advance());
        return game.played_out();
    }

    [[nodiscard]] std::optional<Chronicled> chronicle(std::uint64_t seed, const PerSide<std::string>& bots,
                                                      double effort, const std::function<bool()>& stopped,
                                                      const std::stop_token& stop) const override {
        Events<typename Rules::Event> events;
        BotsGame game(*this, seed, bots, effort, &events);
        Chronicle chronicle;
        decltype(chronicle.rules) actions_by_rule;
        Position before = game.position;
        do {
            if (stopped()) return std::nullopt;
            for (const auto& told : events) {
                std::visit(
                    [&](const auto& event) {
                        if constexpr (requires { event.rule; }) chronicle.cite(event.rule);
                    },
                    told.event);
            }
            if (!events.empty()) Format::chronicle(battle, before, game.position, events, chronicle);
            // Once for the action, or one demolition would count again for each unit that it strands.
            for (const auto& cited : std::exchange(chronicle.rules, {})) ++actions_by_rule[cited.first];
            events.clear();
            before = game.position;
        } while (game.advance(stop));

        chronicle.rules = std::move(actions_by_rule);
        Chronicled played{game.played_out(), std::move(chronicle)};
        played.chronicle.ending = Format::ending(battle, game.position, played.result);
        const Legend names = legend();
        for (const auto& [unit, casualty] : played.chronicle.units)
            played.losses[names.units.at(unit).side] += casualty.lost;
        return played;
    }

    [[nodiscard]] Legend legend() const override { return Format::legend(battle); }
    [[nodiscard]] std::string place_name(int place) const override { return Format::place_name(battle, place); }

    [[nodiscard]] std::optional<Result> result(const Position& position, Players players) const {
        if (auto result = Rules::result(battle, position)) return result;
        if (past_limit(position, players)) return stopped_at_turn_limit(info(), Rules::margin(battle, position));
        return std::nullopt;
    }

    [[nodiscard]] int turn(const Position& position, Players players) const {
        return past_limit(position, players) ? info().bot_turn_limit : Rules::turn(position);
    }

private:
    /// A game between bots, with no log and no undo.
    class BotsGame {
    public:
        BotsGame(const ScenarioOf& scenario, std::uint64_t seed, const PerSide<std::string>& bots, double effort,
                 Events<typename Rules::Event>* events)
            : scenario_(scenario),
              players_{{&scenario.bot(bots[Side::first]), &scenario.bot(bots[Side::second])}},
              effort_(effort),
              events_(events),
              seeds_(Key::from_seed(seed)),
              chance_(Key::from_seed(seed)),
              position(Rules::start(scenario.battle, chance_, events, offered_)) {}

        /// Takes one action, unless the game is over.
        bool advance(const std::stop_token& stop = {}) {
            const auto& battle = scenario_.battle;
            const auto side = Rules::to_act(battle, position);
            if (!side || scenario_.past_limit(position, Players::bots_only)) return false;
            Rng rng = seeds_.for_decision(*side, actions_[*side]++);
            const auto action =
                players_[*side]->choose({battle, position, *side, offered_, effort_, stop, &memories_[*side]}, rng);
            Rules::apply(battle, position, action, chance_, events_, offered_);
            return true;
        }

        [[nodiscard]] PlayedOut played_out() const {
            return {scenario_.result(position, Players::bots_only).value_or(Result{}),
                    scenario_.turn(position, Players::bots_only), actions_[Side::first] + actions_[Side::second]};
        }

    private:
        const ScenarioOf& scenario_;
        PerSide<const Bot<Rules>*> players_;
        double effort_;
        Events<typename Rules::Event>* events_;
        BotSeeds seeds_;
        Chance chance_;
        typename Rules::Actions offered_;
        PerSide<std::uint64_t> actions_;
        PerSide<Memory> memories_;

    public:
        Position position;
    };

    [[nodiscard]] JsonObject fixtures(Fixtures which) const {
        return Format::fixtures(battle, which).add("special_rules", rules_json(own_rules()));
    }

    [[nodiscard]] bool past_limit(const Position& position, Players players) const {
        return players == Players::bots_only && Rules::turn(position) > info().bot_turn_limit;
    }

    [[nodiscard]] std::shared_ptr<const ScenarioOf> shared() const {
        return std::static_pointer_cast<const ScenarioOf>(shared_from_this());
    }

    std::vector<Bot<Rules>> bots_;
    mutable std::mutex analyst_mutex_;
    mutable std::shared_ptr<const Analyst<Rules>> analyst_;
    mutable std::once_flag fixtures_made_;
    mutable JsonObject fixtures_;
};

}  // namespace vedette

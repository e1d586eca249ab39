#pragma once

#include <algorithm>
#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "bots/outlook.hpp"
#include "bots/search.hpp"
#include "core/parallel.hpp"

namespace vedette {

/// A position that a game passed through, and what was done there.
template <Ruleset Rules>
struct Moment {
    typename Rules::Position position;
    /// The number of actions that came before it.
    std::size_t number = 0;
    bool begins_turn = false;
    /// What came next is not known: it was played under a rule that has since been corrected.
    bool before_gap = false;
    /// Nothing at the end, and for an umpire's edit.
    std::optional<typename Rules::Action> action;
    /// It was its side's own choice, and not a standing order's or a general's.
    bool chosen = false;
    /// It drew on chance.
    bool rolled = false;
    /// Its side's bot's, once it had chosen.
    Memory memory{};
};

template <Ruleset Rules>
using Course = std::vector<Moment<Rules>>;

/// A choice that the search would have made otherwise.
template <Ruleset Rules>
struct Doubt {
    Moment<Rules> moment;
    Side side;
    Candidate<typename Rules::Action> better;
    Candidate<typename Rules::Action> played;
};

/// Judges positions, choices and dice in chances of winning, with the veteran's search. Threads may share it.
template <Ruleset Rules>
class Analyst {
public:
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;

    /// The bot must outlive it. Unless its evaluator knows chances already, it rehearses the battle to learn them, and
    /// tells `on_game` what share of that is done. Throws Stopped.
    Analyst(const Bot<Rules>& veteran, double effort, const std::function<void(double)>& on_game,
            const std::stop_token& stop)
        : veteran_(veteran), search_(*veteran.search), effort_(effort) {
        if (search_.evaluator.chance) return;
        constexpr double share_of_the_budget = 0.5;
        constexpr double fewest = 12;
        constexpr double most = 1000;
        std::uint64_t actions = 0;
        std::vector<Rehearsal> games{rehearse(0, actions, stop)};
        const double affordable = share_of_the_budget * budget() / static_cast<double>(actions + 1);
        games.resize(static_cast<std::size_t>(std::clamp(affordable, fewest, most)));
        std::atomic<int> done = 1;
        for_each_in_parallel(games.size() - 1, [&](std::uint64_t game) {
            std::uint64_t unused = 0;
            games[game + 1] = rehearse(game + 1, unused, stop);
            on_game(static_cast<double>(++done) / static_cast<double>(games.size()));
        });
        outlook_.emplace(games);
    }

    [[nodiscard]] double effort() const { return effort_; }
    /// The actions that may be simulated for one game.
    [[nodiscard]] double budget() const { return effort_ * search_.review.budget; }

    [[nodiscard]] bool is_quiet(const Position& position) const {
        return Rules::to_act(search_.scenario, position) && search_.policy.is_quiet(position);
    }

    /// Of a quiet position, or the end. What is left is the chance of a draw.
    [[nodiscard]] PerSide<double> chances(const Position& position) const {
        if (const auto result = Rules::result(search_.scenario, position))
            return {{result->winner == Side::first ? 1.0 : 0.0, result->winner == Side::second ? 1.0 : 0.0}};
        if (outlook_) return outlook_->chances(standing_of(position));
        const double chance = search_.evaluator.chance(position);
        return {{chance, 1 - chance}};
    }

    /// Nothing, if the search would do the same.
    [[nodiscard]] std::optional<Doubt<Rules>> doubt_of(const Moment<Rules>& moment, const std::stop_token& stop) const {
        if (!moment.action || !moment.chosen) return std::nullopt;
        return in_situation(moment, stop, [&](const Situation<Rules>& situation) -> std::optional<Doubt<Rules>> {
            Doubt<Rules> doubt{moment, situation.side, {}, {*moment.action}};
            if (situation.offered.size() == 1 && situation.offered[0] == *moment.action) return std::nullopt;
            if (const auto plans =
                    search_.review.plans ? search_.review.plans(situation, *moment.action) : std::nullopt) {
                std::tie(doubt.better, doubt.played) = std::tuple_cat(*plans);
                if (doubt.better.prior <= doubt.played.prior) return std::nullopt;
            } else {
                Rng rng(moment.number);
                doubt.better = search_.best_of(situation, search_.evaluator.priors(situation), rng, false);
            }
            if (doubt.better.action == doubt.played.action) return std::nullopt;
            return doubt;
        });
    }

    /// What the choice cost its side, on what that side knew: the mean of so many samples, from that one on.
    [[nodiscard]] Rollout cost_of(const Doubt<Rules>& doubt, std::uint64_t first, std::uint64_t samples,
                                  const std::stop_token& stop) const {
        return in_situation(doubt.moment, stop, [&](const Situation<Rules>& situation) {
            const typename Rules::Knowledge known = situation.knowledge();
            // Part is taken early, where it is less noisy.
            const Shortlist<Action> depth{.horizon = search_.review.horizon,
                                          .early_share = 1.0 / search_.review.horizon};
            const auto value = [&](const Position& position) { return prospect(position); };
            Rollout cost;
            for (std::uint64_t number = first; number < first + samples; ++number) {
                const auto sample = search_.sample_of(known, (std::uint64_t{doubt.moment.number} << 32U) + number);
                const Rollout better = search_.roll_out(situation, depth, doubt.better, sample, value);
                const Rollout played = search_.roll_out(situation, depth, doubt.played, sample, value);
                cost.value += (better.value - played.value) / static_cast<double>(samples);
                cost.work += better.work + played.work;
            }
            return cost;
        });
    }

    /// What chance added to the first side's prospects over that course. From each first roll to the next quiet
    /// position, it is what came about less the mean of so many replays with other dice.
    [[nodiscard]] double luck_in(std::span<const Moment<Rules>> course, int replays,
                                 const std::stop_token& stop) const {
        double luck = 0;
        for (auto from = course.begin();
             (from = std::ranges::find(from, course.end(), true, &Moment<Rules>::rolled)) != course.end();) {
            const auto to = std::ranges::find_if(from + 1, course.end(), [&](const Moment<Rules>& moment) {
                return !moment.action || is_quiet(moment.position);
            });
            if (to == course.end()) break;
            const bool ends = is_quiet(to->position) || Rules::result(search_.scenario, to->position);
            for (int replay = 0; ends && from->action && replay < replays; ++replay)
                luck -= prospect(replayed({from, to}, replay, stop)) / replays;
            if (ends && from->action) luck += prospect(to->position);
            from = to;
        }
        return luck;
    }

    /// The candidate's action and those that its side would take next, up to the first roll or quiet position, each
    /// with the position that it would be taken in. Those hold guesses at the enemy's secrets.
    [[nodiscard]] Course<Rules> line_of(const Doubt<Rules>& doubt, const Candidate<Action>& candidate) const {
        const auto& scenario = search_.scenario;
        Rng rng(0);
        Position position =
            Rules::guess(scenario, Rules::knows(scenario, doubt.moment.position, viewer_for(doubt.side)), rng);
        Memory memory = with_memos(doubt.moment.memory, candidate.memos);
        Actions offered;
        Course<Rules> line;
        for (Action action = candidate.action;;
             action = search_.policy.script({scenario, position, doubt.side, offered, 1, {}, &memory})) {
            line.push_back({.position = position, .action = action});
            Chance chance = Chance::for_rollout(1, 0);
            Rules::apply(scenario, position, action, chance, nullptr, offered);
            if (chance.counters() != Counters{} || Rules::to_act(scenario, position) != doubt.side ||
                is_quiet(position))
                return line;
        }
    }

    /// Why that action, of the better line, was to be preferred.
    [[nodiscard]] std::string reason_for(const Doubt<Rules>& doubt, const Action& better) const {
        return in_situation(doubt.moment, {},
                            [&](const Situation<Rules>& situation) { return veteran_.reason(situation, better); });
    }

    /// What was wrong with the action that was played. It may be blank.
    [[nodiscard]] std::string objection_to(const Doubt<Rules>& doubt) const {
        if (!search_.review.objection) return "";
        return in_situation(doubt.moment, {}, [&](const Situation<Rules>& situation) {
            return search_.review.objection(situation, doubt.better, doubt.played);
        });
    }

private:
    template <class Use>
    [[nodiscard]] auto in_situation(const Moment<Rules>& moment, const std::stop_token& stop, Use use) const {
        Actions offered;
        Rules::offer(search_.scenario, moment.position, offered);
        Memory memory = moment.memory;
        const Side side = Rules::to_act(search_.scenario, moment.position).value();
        return use({search_.scenario, moment.position, side, offered, effort_ * search_.review.effort, stop, &memory});
    }

    /// The first side's chance, with a draw counted as half a win.
    [[nodiscard]] double prospect(const Position& position) const {
        const PerSide<double> both = chances(position);
        return (1 + both[Side::first] - both[Side::second]) / 2;
    }

    [[nodiscard]] Standing standing_of(const Position& position) const {
        return {Rules::turn(position), search_.evaluator.value(search_.scenario, position),
                Rules::margin(search_.scenario, position)};
    }

    /// The veteran makes each side's first choice, at which it draws its plan, and its script the rest.
    Rehearsal rehearse(std::uint64_t number, std::uint64_t& actions, const std::stop_token& stop) const {
        const auto& scenario = search_.scenario;
        Rng rng(number);
        Chance chance = Chance::for_rollout(rng.next() | 1U, rng.next());
        Actions offered;
        Position position = Rules::start(scenario, chance, nullptr, offered);
        PerSide<std::optional<Memory>> memories;
        Rehearsal game;
        for (; const auto side = Rules::to_act(scenario, position); ++actions) {
            throw_if_stopped(stop);
            if (is_quiet(position) && (game.turns.empty() || game.turns.back().turn != Rules::turn(position)))
                game.turns.push_back(standing_of(position));
            const bool begun = memories[*side].has_value();
            const Situation<Rules> situation(scenario, position, *side, offered, begun ? 1 : 0, {},
                                             begun ? &*memories[*side] : &memories[*side].emplace());
            const Action action = begun ? search_.policy.script(situation) : veteran_.choose(situation, rng);
            search_.policy.apply(scenario, position, action, chance, nullptr, offered);
        }
        const Result result = Rules::result(scenario, position).value();
        game.winner = result.winner;
        game.margin = result.margin;
        return game;
    }

    /// The same choices, as far as other dice allow them, and otherwise the script's.
    [[nodiscard]] Position replayed(std::span<const Moment<Rules>> stretch, int replay,
                                    const std::stop_token& stop) const {
        const auto& scenario = search_.scenario;
        Rng rng((std::uint64_t{stretch[0].number} << 32U) + replay);
        Chance chance = Chance::for_rollout(rng.next() | 1U, rng.next());
        Position position = stretch[0].position;
        PerSide<Memory> memories;
        Actions offered;
        std::vector<const Moment<Rules>*> unused;
        for (const Moment<Rules>& moment : stretch) unused.push_back(&moment);
        do {
            throw_if_stopped(stop);
            const Side side = Rules::to_act(scenario, position).value();
            const auto same = std::ranges::find_if(unused, [&](const Moment<Rules>* moment) {
                return moment->position.pending.back().index() == position.pending.back().index() &&
                       Rules::to_act(scenario, moment->position) == side &&
                       !Rules::refusal(scenario, position, *moment->action);
            });
            const Action action =
                same != unused.end()
                    ? *(*same)->action
                    : search_.policy.script({scenario, position, side, offered, 1, {}, &memories[side]});
            if (same != unused.end()) unused.erase(same);
            search_.policy.apply(scenario, position, action, chance, nullptr, offered);
        } while (Rules::to_act(scenario, position) && !is_quiet(position));
        return position;
    }

    const Bot<Rules>& veteran_;
    const Search<Rules>& search_;
    double effort_;
    std::optional<Outlook> outlook_;
};

}  // namespace vedette

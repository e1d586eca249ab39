#include "training/self_play.hpp"

#include <algorithm>
#include <optional>

#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"

namespace vedette::training {
namespace {

using hex::Position;
using hex::Rules;
using hex::veteran::Forecast;
using hex::veteran::TurnPlan;

constexpr int longest_game = 80;
/// The lambda of temporal-difference learning: how much a target follows what came later, and not the next forecast.
constexpr double memory = 0.75;
/// Each turn's battles are fought so many times, so that their luck can be taken out of the targets.
constexpr int replays = 6;
/// One turn in so many follows a plan that is not the best, to learn what is wrong with those.
constexpr int explores_once_in = 4;

/// `share` of the way from `from` to `to`, added to `base`.
Forecast shifted(const Forecast& base, const Forecast& from, const Forecast& to, double share = 1) {
    return {base.chance + (share * (to.chance - from.chance)), base.margin + (share * (to.margin - from.margin))};
}

template <class Plain>
void append(std::string& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

struct Sitting {
    Position position;
    hex::Actions offered;
    PerSide<Memory> memories;
    /// The recruit plays, in place of the planner.
    bool scripted = false;
};

struct PlayedTurn {
    Position begun;
    /// Once the moves are made.
    Position moved;
    /// After the best plan, and after the one that was followed. They are alike unless it explored.
    Forecast best;
    Forecast followed;
    /// After the battles: the mean of all their replays, and the one that counts.
    Forecast expected;
    Forecast befell;
};

class SelfPlay {
public:
    SelfPlay(const hex::Scenario& scenario, const hex::veteran::Judge* judge, std::uint64_t seed)
        : scenario_(scenario), judge_(judge), rng_(seed), inputs_(scenario) {
        if (judge != nullptr) forecaster_.emplace(scenario, judge->network);
    }

    Lessons run() {
        Chance chance = Chance::for_rollout(1, rng_.next());
        Sitting table{.scripted = judge_ == nullptr};
        table.position = Rules::start(scenario_, chance, nullptr, table.offered);
        play_until(table, hex::Step::card);
        std::vector<PlayedTurn> turns;
        while (!table.position.ending) {
            if (table.position.turn.number > longest_game) return {};
            turns.push_back(play_turn(table));
        }
        const Result result = *Rules::result(scenario_, table.position);
        Forecast target{result.winner == Side::first ? 1.0 : 0.0, result.margin};
        for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
            if (judge_ != nullptr) target = shifted(turn->expected, turn->befell, target, memory);
            teach(turn->moved, target);
            target = shifted(target, turn->followed, turn->best);
            teach(turn->begun, target);
        }
        lessons_.turns = turns.size();
        return std::move(lessons_);
    }

private:
    [[nodiscard]] Situation<Rules> situation_at(Sitting& table) const {
        const Side side = *Rules::to_act(scenario_, table.position);
        return {scenario_, table.position, side, table.offered, 1, {}, &table.memories[side]};
    }

    void take(Sitting& table, hex::Action action) {
        Chance chance = Chance::for_rollout(1, rng_.next());
        Rules::apply(scenario_, table.position, action, chance, nullptr, table.offered);
    }

    void play_until(Sitting& table, hex::Step step) {
        // A turn with nothing to move has no step of moves.
        const auto there = [&](hex::Step now) { return now == step || (step == hex::Step::moves && now > step); };
        while (!table.position.ending && !there(table.position.turn.step)) {
            const Situation<Rules> situation = situation_at(table);
            take(table,
                 table.scripted ? hex::recruit::choose(situation) : hex::veteran::rollout_choice(situation, *judge_));
        }
    }

    void follow(Sitting& table, const TurnPlan& plan, hex::Step until = hex::Step::battles) {
        situation_at(table).remember(memos_for(plan, table.position));
        take(table, plan.first_of(table.offered));
        play_until(table, until);
    }

    /// Another of the plans, the script's, or the best with one piece sent anywhere.
    void explore(Sitting& table, const std::vector<TurnPlan>& plans) {
        const auto way = rng_.below(3);
        if (way == 0) return follow(table, plans[rng_.below(plans.size())]);
        if (way == 1) {
            follow(table, plans[0], hex::Step::moves);
            if (hex::veteran::is_planned(table.position)) take(table, table.offered[rng_.below(table.offered.size())]);
        }
        table.scripted = way == 2;
        play_until(table, hex::Step::battles);
        table.scripted = false;
    }

    PlayedTurn play_turn(Sitting& table) {
        PlayedTurn turn{.begun = table.position};
        if (judge_ == nullptr) {
            play_until(table, hex::Step::battles);
            turn.moved = table.position;
            play_until(table, hex::Step::card);
            return turn;
        }
        const std::vector<TurnPlan> plans = plans_for(situation_at(table), *judge_, {});
        Sitting other = table;
        follow(table, plans[0]);
        if (!table.position.ending && rng_.below(explores_once_in) == 0) {
            explore(other, plans);
            turn.best = forecast(table.position);
            turn.followed = forecast(other.position);
            table = other;
        }
        turn.moved = table.position;
        turn.expected = {0, 0};
        for (int replay = 0; replay < replays; ++replay) {
            table.position = turn.moved;
            Rules::offer(scenario_, table.position, table.offered);
            play_until(table, hex::Step::card);
            turn.befell = forecast(table.position);
            turn.expected = shifted(turn.expected, {0, 0}, turn.befell, 1.0 / replays);
        }
        return turn;
    }

    Forecast forecast(Position& position) { return (*forecaster_)(position, Viewer::umpire); }

    /// It learns to judge with either hand hidden, or neither.
    void teach(Position& position, const Forecast& target) {
        if (position.ending) return;
        const Side mover = hex::veteran::mover_of(position);
        const bool planning = position.turn.step != hex::Step::card;
        inputs_.read(position, rng_.below(4) < (planning ? 3U : 1U) ? viewer_for(mover) : Viewer::umpire);
        const double chance = std::clamp(mover == Side::first ? target.chance : 1 - target.chance, 0.0, 1.0);
        const double to_come = target.margin - Rules::margin(scenario_, position);
        append(lessons_.positions, static_cast<float>(chance));
        append(lessons_.positions, static_cast<float>(mover == Side::first ? to_come : -to_come));
        for (const Side side : {mover, enemy_of(mover)}) {
            const hex::veteran::SideInputs& inputs = inputs_.sides[side];
            append(lessons_.positions, static_cast<std::uint16_t>(inputs.pieces.size()));
            append(lessons_.positions, inputs.army);
            for (const auto& piece : inputs.pieces) append(side == mover ? lessons_.movers : lessons_.others, piece);
        }
    }

    const hex::Scenario& scenario_;
    const hex::veteran::Judge* judge_;
    Rng rng_;
    hex::veteran::Inputs inputs_;
    std::optional<hex::veteran::Forecaster> forecaster_;
    Lessons lessons_;
};

}  // namespace

Lessons play_for_lessons(const hex::Scenario& scenario, const hex::veteran::Judge* judge, std::uint64_t seed) {
    return SelfPlay(scenario, judge, seed).run();
}

}  // namespace vedette::training

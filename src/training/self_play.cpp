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
/// Each turn's battles are fought so many times, so that their luck can be taken out of the targets.
constexpr int replays = 14;
/// One turn in so many follows a plan that is not the best, to learn what is wrong with those.
constexpr int explores_once_in = 4;

/// Adds a share of a forecast.
void add(Amounts& sum, const Forecast& forecast, double share) {
    sum[0] += static_cast<float>(share * forecast.chance);
    sum[1] += static_cast<float>(share * forecast.margin);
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
        for (; !table.position.ending; ++lessons_.turns) {
            if (table.position.turn.number > longest_game) return {};
            play_turn(table);
        }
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
            // A card's dice must be known before its orders can be planned.
            if (!table.scripted && hex::veteran::is_planned(table.position) &&
                !hex::veteran::remembered_plan(situation.memory(), table.position))
                return follow(table, plans_for(situation, *judge_, {})[0], step);
            take(table, hex::veteran::rollout_choice(situation));
        }
    }

    void follow(Sitting& table, const TurnPlan& plan, hex::Step until = hex::Step::battles) {
        const hex::Action first = plan.first_of(table.offered);
        situation_at(table).remember(memos_for(plan, first, table.position));
        take(table, first);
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

    /// Gives what an exploring turn is thought to have lost.
    Amounts make_moves(Sitting& table) {
        if (judge_ == nullptr) {
            play_until(table, hex::Step::battles);
            return {};
        }
        const Viewer viewer = viewer_for(table.position.turn.active);
        const std::vector<TurnPlan> plans = plans_for(situation_at(table), *judge_, {});
        Sitting other = table;
        follow(table, plans[0]);
        if (table.position.ending || rng_.below(explores_once_in) != 0) return {};
        explore(other, plans);
        Amounts lost{};
        add(lost, (*forecaster_)(table.position, viewer), 1);
        add(lost, (*forecaster_)(other.position, viewer), -1);
        table = other;
        return lost;
    }

    /// The last replay is the one that counts.
    Link fight_battles(Sitting& table) {
        const Position moved = table.position;
        Link link;
        if (judge_ == nullptr) play_until(table, hex::Step::card);
        for (int replay = 0; judge_ != nullptr && replay <= replays; ++replay) {
            table.position = moved;
            Rules::offer(scenario_, moved, table.offered);
            play_until(table, hex::Step::card);
            const Forecast befell = (*forecaster_)(table.position, Viewer::umpire);
            add(link.shift, befell, (1.0 / (replays + 1)) - (replay == replays ? 1 : 0));
            Position guess =
                Rules::guess(scenario_, Rules::knows(scenario_, table.position, viewer_for(moved.turn.active)), rng_);
            add(link.unseen, (*forecaster_)(guess, Viewer::umpire), 1.0 / (replays + 1));
            add(link.unseen, befell, -1.0 / (replays + 1));
        }
        return link;
    }

    /// The network is asked about a turn's start with both hands known, and about its moves mostly with only the
    /// mover's.
    void play_turn(Sitting& table) {
        Position before = table.position;
        const Link planned{.shift = make_moves(table)};
        teach(before, Viewer::umpire, planned, table.position);
        if (table.position.ending) return;
        before = table.position;
        Link fought = fight_battles(table);
        const bool open = rng_.below(3) == 0;
        if (open) fought.unseen = {};
        teach(before, open ? Viewer::umpire : viewer_for(before.turn.active), fought, table.position);
    }

    void teach(Position& position, Viewer viewer, Link link, const Position& next) {
        const Side mover = hex::veteran::mover_of(position);
        if (const auto result = Rules::result(scenario_, next)) {
            add(link.shift, {result->winner == Side::first ? 1.0 : 0.0, result->margin}, 1);
            link.next = Link::Next::end;
        } else {
            link.next = judge_ != nullptr && next.turn.step == hex::Step::card ? Link::Next::turn : Link::Next::other;
        }
        link.lead = static_cast<float>(Rules::margin(scenario_, position));
        link.sign = mover == Side::first ? 1 : -1;
        append(lessons_.positions, link);
        inputs_.read(position, viewer);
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

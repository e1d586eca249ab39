#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/area/edges.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area::loading {
namespace {

/// Everywhere that the unit could get to if it had roads all the way, nothing in its path, and an advance each turn.
Areas range_of(const Battle& start, Piece unit) {
    const PieceSetUp& piece = start.piece(unit);
    const Army& army = start.scenario.armies[piece.side];
    Areas reached{piece.area};
    if (piece.arrives > 0 && army.shifts_freely)
        reached |= start.ground(piece.area).bank.where([&](Area area) { return start.ground(area).map_edge; });
    Areas fringe = reached;
    const int turns = start.scenario.turns + 1 - std::max(1, piece.arrives);
    for (int left = turns * ((2 * piece.move) + 1); left > 0 && !fringe.empty(); --left) {
        Areas next;
        for (const Area area : fringe) {
            for (const Link& link : start.ground(area).links) {
                if (has_road(start, link) || edge_cost(start, link, gait_of(start, unit))) next.add(link.to);
            }
        }
        fringe = next - reached;
        reached |= fringe;
    }
    return reached;
}

class MistakeFinder {
public:
    MistakeFinder(const ScenarioInfo& info, const Battle& start) : info_(info), start_(start) {
        for (const Piece id : start.scenario.combat_units - start.scenario.markers)
            range_[start.side_of(id)] |= range_of(start, id);
    }

    void check_prizes(const Field& field) const {
        const auto fields = field.entries();
        for (std::size_t i = 0; i < std::min(fields.size(), prizes_.size()); ++i) {
            const Prize& prize = prizes_.at(i);
            const std::string& army = start_.scenario.armies[prize.held_by].title;
            if (!may_hold(prize)) {
                fields[i]["area"].warn(fmt::format("no unit of the {} can reach {} before the game ends", army,
                                                   start_.ground(prize.area).name));
            }
            if (prize.points == 0) fields[i]["points"].warn("this prize is worth nothing");
            if (in_favour_of(prize.held_by, prize.points) < 0)
                fields[i]["points"].warn(fmt::format("holding it counts against the {}; {}", army, whose_score()));
        }
    }

    void check_losses(const Field& field, Side side) const {
        for (const goals::Goal& goal : start_.scenario.victory.goals) {
            if (goal.words->authored || goal.side == side || !goal.each || goal.worth >= 0) continue;
            field.warn(
                fmt::format("the {} gain by their own losses; {}", start_.scenario.armies[side].title, whose_score()));
        }
    }

    void check_levels(const Field& field) const {
        const goals::Victory& victory = start_.scenario.victory;
        if (victory.levels.empty() || victory.authored) return;
        const auto [least, most] = score_bounds();
        for (std::size_t level = 0; level < victory.levels.size(); ++level) {
            if (level >= victory.level_of(most) && level <= victory.level_of(least)) continue;
            field.warn(fmt::format("\"{}\" cannot come about: the score stays between {} and {}",
                                   victory.levels[level].label, least, most));
        }
    }

    void check_army(const Field& field, Side side) const {
        const Scenario& scenario = start_.scenario;
        for (const Area exit : scenario.armies[side].exits) {
            if (std::ranges::any_of(start_.ground(exit).links, [&](const Link& link) { return may_walk(link); }))
                continue;
            field["exits"].warn(fmt::format("no troops can get to {} to leave by it", start_.ground(exit).name));
        }
        for (const Reserve& reserve : scenario.armies[side].reserves) {
            if (!triggers_that_release(scenario, reserve).empty()) continue;
            if (reserve.waits_for_a_six() && scenario.series.first_player) {
                field["held"].warn(
                    "these are never released: with rules.first-player given, no first-player die is rolled");
            } else if (!reserve.waits_for_a_six() && !reserve.price && reserve.until + reserve.enemy_within == 0) {
                field["reserves"][scenario.name_of(reserve)].warn(
                    "this is never released: give it a price, until or enemy-within");
            }
        }
    }

private:
    [[nodiscard]] std::string whose_score() const {
        return fmt::format("the score is that of the first side, {}, so what favours {} is negative",
                           info_.sides[Side::first], info_.sides[Side::second]);
    }

    [[nodiscard]] bool may_walk(const Link& link) const {
        return has_road(start_, link) || edge_cost(start_, link, Gait::foot) || edge_cost(start_, link, Gait::mounted);
    }

    [[nodiscard]] bool may_hold(const Prize& prize) const {
        return (start_.scenario.armies[prize.held_by].controls | range_[prize.held_by]).has(prize.area);
    }

    [[nodiscard]] std::pair<double, double> score_bounds() const {
        const Scenario& scenario = start_.scenario;
        double least = 0;
        double most = 0;
        const auto may_add = [&](double points) { (points < 0 ? least : most) += points; };
        // Each step is either lost or withdrawn.
        Table<goals::Piece, double, goals::max_pieces> withdrawn;
        for (const goals::Goal& goal : scenario.victory.goals) {
            const double points = in_favour_of(goal.side, goal.worth);
            if (goal.gained == goals::Moment::triggered) {
                may_add(points);
            } else if (!goal.each && goal.condition.is_empty()) {
                least += points;
                most += points;
            }
            if (!goal.each || goal.each->measure != goals::Measure::exited) continue;
            for (const goals::Piece piece : goal.each->pieces) withdrawn[piece] = points;
        }
        for (const Piece id : scenario.combat_units - scenario.markers) {
            const double lost = points_per_step(scenario, id);
            const double away = withdrawn[goal_piece(id)];
            may_add(static_cast<double>(start_.piece(id).track.size()) *
                    (std::abs(away) > std::abs(lost) ? away : lost));
        }
        for (const Prize& prize : prizes_) may_add(may_hold(prize) ? prize.points : 0);
        return {least, most};
    }

    const ScenarioInfo& info_;
    const Battle& start_;
    PerSide<Areas> range_;
    std::vector<Prize> prizes_ = prizes_of(start_.scenario);
};

}  // namespace

void warn_of_mistakes(const Field& root, const ScenarioInfo& info, const Scenario& scenario) {
    // After a fault the pieces may not be fit to set up, and the edges need only that no bridge is down.
    const Position bare;
    const Battle start{scenario, bare};
    const MistakeFinder finder(info, start);
    finder.check_prizes(root["victory"]["prizes"]);
    finder.check_levels(root["victory"]["levels"]);
    for (const Side side : both_sides) {
        finder.check_losses(root["victory"]["losses"][info.sides[side]], side);
        finder.check_army(root["army"][info.sides[side]], side);
    }
}

}  // namespace vedette::area::loading

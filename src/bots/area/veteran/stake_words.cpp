// What the goals make places and losses worth, in words.
#include <algorithm>

#include "bots/area/veteran/reasons.hpp"
#include "core/phrasing.hpp"

namespace vedette::area::veteran {
namespace {

using recruit::Context;

goal_words::Worth worth_having(const Context& context, Area area, const Pieces& party) {
    goal_words::Worth worth{.rules = goal_words::rules_at(Facts(context), context.scenario.stakes, goal_place(area),
                                                          context.side, as_counted(context, party))};
    for (const Prize& prize : prizes_of(context.scenario))
        worth.points += prize.area == area ? in_favour_of(prize.held_by, prize.points) : 0;
    return worth;
}

/// The score at which the side wins on points. Blank if it cannot.
std::string winning_score(const std::vector<goals::Level>& levels, Side side) {
    for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
        const goals::Level& level = levels[i];
        const std::string from = goal_words::number(level.from);
        if (level.winner == levels[i + 1].winner) continue;
        if (side == Side::first && level.winner == side)
            return level.above ? "above " + from : "at " + from + " or more";
        if (side == Side::second && levels[i + 1].winner == side)
            return level.above ? "at " + from + " or less" : "below " + from;
    }
    return "";
}

}  // namespace

std::string place(const Battle& battle, Area area) {
    const Ground& ground = battle.ground(area);
    if (battle.is_ford(area)) return "the ford";
    return ground.place.empty() ? "area " + ground.name : ground.name + " (" + ground.place + ")";
}

std::string so_far_from(int areas) {
    return areas == 1 ? "beside" : counted(areas, "area") + " from";
}

int turns_left(const Battle& battle) {
    return battle.scenario.turns - battle.position.turn.number + 1;
}

goals::Pieces as_counted(const Battle& battle, const Pieces& pieces) {
    goals::Pieces all;
    for (const Piece id : pieces) all.add(goal_piece(battle.unit_of(id)));
    return all;
}

Areas prizes_for(const Context& context, const Pieces& party) {
    Areas areas;
    for (const goals::Ground& ground : context.scenario.stakes.grounds) {
        if (std::max(ground.worth[Side::first], ground.worth[Side::second]) <= 0) continue;
        for (const goals::Place each : ground.places) areas.add(static_cast<Area>(each));
    }
    return areas.where([&](Area area) { return worth_having(context, area, party).matters(); });
}

std::string prize_named(const Context& context, Area area) {
    return worth_having(context, area, context.scenario.pieces_of[context.side]).of(place(context, area));
}

std::string prize_and_holder(const Context& context, Area area) {
    std::optional<Side> holder;
    for (const Side side : both_sides) {
        if (context.position.control[side].has(area)) holder = side;
    }
    return worth_having(context, area, context.scenario.pieces_of[context.side])
        .of(place(context, area), holder, context.side);
}

Area nearest_of(const Context& context, const Areas& areas, Area to) {
    Best<Area> best{Area::none};
    // Between equals, the richer.
    for (const Area area : areas)
        best.consider(area, (context.prize_at(area) / 1e4F) - context.map_cache.hops(to, area));
    return best.choice;
}

std::string by_a_prize(const Context& context, const Pieces& party, Area area) {
    constexpr int near_enough = 2;
    const Area prize = nearest_of(context, prizes_for(context, party), area);
    if (prize == Area::none) return "";
    const int areas = context.map_cache.hops(area, prize);
    if (areas > near_enough) return "";
    return (areas == 0 ? "in" : so_far_from(areas)) + " " + prize_and_holder(context, prize);
}

double step_points(const Battle& battle, Piece unit) {
    return -goal_words::points_for(battle.scenario.victory, goals::Measure::lost, goal_piece(battle.unit_of(unit)));
}

std::string losses_clause(const Context& context, const Pieces& units) {
    double most = 0;
    for (const Piece id : units) most = std::max(most, step_points(context, id));
    const bool alike = units.all([&](Piece id) { return step_points(context, id) == most; });
    const bool own = context.side_of(units.first()) == context.side;
    const auto rules = goal_words::rules_counting(Facts(context), goals::Measure::lost, as_counted(context, units));
    if (most == 0) return rules.empty() ? "" : (own ? "losses here" : "enemy losses") + (" count for " + listed(rules));
    return (own ? "each step lost costs you " : "each enemy step lost gains you ") +
           ((alike ? "" : "up to ") + goal_words::points(most)) + goal_words::at_stake(rules);
}

std::string standing(const Context& context) {
    const std::string needed = winning_score(context.scenario.victory.levels, context.side);
    return "The score is " + goal_words::number(score_of(context)) + " " + goal_words::time_left(turns_left(context)) +
           (needed.empty() ? "." : ", and to win on points you need it to end " + needed + ".");
}

std::string as_sentence(const std::string& clause) {
    return clause.empty() ? "" : capitalised(clause) + ".";
}

}  // namespace vedette::area::veteran

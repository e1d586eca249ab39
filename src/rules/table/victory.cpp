#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

/// An army learns who holds an objective if it has a unit this near.
constexpr double known_within = 18;

/// `none` for a unit.
Units with_status(const Battle& battle, const Units& units, Status status) {
    return units.where([&](UnitId id) { return battle.unit(id).status == status; });
}

Units casualties_among(const Battle& battle, const Units& units) {
    return with_status(battle, units, Status::destroyed) | (units & battle.position.routing);
}

/// Those that count towards breaking: all that have not left by an exit, or been withdrawn.
Units committed(const Battle& battle, const Units& units) {
    return units - with_status(battle, units, Status::exited) - with_status(battle, units, Status::withdrawn);
}

Units claimants(const Battle& battle, Side side, Point at) {
    return battle.within(Patch::point(at), takes_within,
                         battle.friends(side) - battle.position.routing - battle.scenario.of_arm[Arm::artillery]);
}

/// Of an objective that the enemy has taken: the side sees the troops on it or, if none is left there, is close by.
bool learns_of_capture(const Battle& battle, Side side, Point at) {
    const Units holders = claimants(battle, enemy_of(side), at);
    if (!holders.empty()) return holders.meets(battle.foes(side));
    return !battle.within(Patch::point(at), known_within, battle.friends(side)).empty();
}

Holder next_holder(const Battle& battle, ObjectiveId id) {
    const Point at = battle.scenario.objectives[id].at;
    const PerSide<Units> near{{claimants(battle, Side::first, at), claimants(battle, Side::second, at)}};
    const auto garrisons = [&](Side side) {
        return near[side].any([&](UnitId unit) {
            return battle.is(unit, Formation::garrison) && battle.position.boxes[unit].near({at, at});
        });
    };
    for (const Side side : both_sides) {
        const bool alone = !near[side].empty() && near[enemy_of(side)].empty();
        if (alone || (garrisons(side) && !garrisons(enemy_of(side)))) return holder_for(side);
    }
    return battle.position.holder[id];
}

}  // namespace

LeaderId leader_from(goals::Piece piece) {
    const auto number = static_cast<std::size_t>(piece);
    return static_cast<LeaderId>(number > max_units ? number - max_units : 0);
}

Units casualties(const Battle& battle, Side side) {
    return casualties_among(battle, battle.scenario.units_of[side]);
}

int breaking_point(const Battle& battle, Side side) {
    return std::max(
        1, ((committed(battle, battle.scenario.units_of[side]).size() * battle.scenario.break_percent) + 99) / 100);
}

goals::Pieces Facts::those(goals::Measure state, const goals::Pieces& among) const {
    const Position& position = battle_.position;
    return among.where([&](goals::Piece piece) {
        if (const LeaderId leader = leader_from(piece); leader != LeaderId::none) {
            if (state == goals::Measure::lost) return position.fallen.has(leader);
            return state == goals::Measure::present && position.leaders[leader].present;
        }
        const auto id = static_cast<UnitId>(piece);
        const Status status = position.units[id].status;
        switch (state) {
            case goals::Measure::lost: return status == Status::destroyed || battle_.routing(id);
            case goals::Measure::exited: return status == Status::exited;
            case goals::Measure::waiting: return status == Status::waiting;
            default: return status == Status::on_table && !battle_.routing(id);
        }
    });
}

bool Facts::is_in(goals::Piece piece, const goals::Places& places, int within) const {
    const LeaderId leader = leader_from(piece);
    const Shape shape = leader != LeaderId::none ? shape_of(battle_.position.leaders[leader].at)
                                                 : battle_.shape(static_cast<UnitId>(piece));
    return places.any([&](goals::Place place) {
        return gap_within(shape_of(battle_.scenario.objectives[static_cast<ObjectiveId>(place)].at), shape,
                          within > 0 ? within : takes_within);
    });
}

int Facts::strength(goals::Piece piece) const {
    if (leader_from(piece) != LeaderId::none) return 1;
    const auto id = static_cast<UnitId>(piece);
    return battle_.unit(id).figures;
}

int Facts::losses(goals::Piece piece) const {
    if (leader_from(piece) != LeaderId::none) return 0;
    const auto id = static_cast<UnitId>(piece);
    return battle_.unit(id).status == Status::unseen ? 0 : battle_.set_up(id).figures - battle_.unit(id).figures;
}

bool Facts::holds(Side side, goals::Place place) const {
    return battle_.position.holder[static_cast<ObjectiveId>(place)] == holder_for(side);
}

double Facts::score(Side side) const {
    return points_of(side) + battle_.position.leaders_lost[enemy_of(side)] + battle_.position.awarded[side];
}

int points_for(const Scenario& scenario, UnitId lost) {
    return scenario.units[lost].quality == Class::elite ? 2 : 1;
}

const goals::Goal* exit_goal(const Scenario& scenario, Side side) {
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.side == side && goal.words->rule() == rule::communications) return &goal;
    }
    return nullptr;
}

int points_of(const Battle& battle, Side side) {
    return static_cast<int>(Facts(battle).score(side));
}

int lead_of(const Battle& battle) {
    return points_of(battle, Side::first) - points_of(battle, Side::second);
}

void break_divisions(Play& play) {
    for (const DivisionId id : play.scenario.divisions.ids() - play.position.broken) {
        const DivisionSetUp& division = play.scenario.divisions[id];
        const Units troops = committed(play, division.units - play.scenario.of_arm[Arm::artillery]);
        const bool over_half_lost = 2 * casualties_among(play, troops).size() > troops.size();
        if (!over_half_lost) continue;
        play.position.broken.add(id);
        play.tell(Noted{Note::division_breaks, division.side, rule::division_break, {.division = id}},
                  Audience::only(division.side));
    }
}

void break_armies(Play& play) {
    PerSide<bool> broke;
    for (const Side side : both_sides) {
        broke[side] = casualties(play, side).size() >= breaking_point(play, side);
        if (broke[side]) play.tell(Noted{Note::army_breaks, side, rule::army_break});
    }
    if (broke[Side::first]) play.position.ending = broke[Side::second] ? Ending::both_broke : Ending::first_broke;
    if (broke[Side::second] && !broke[Side::first]) play.position.ending = Ending::second_broke;
}

void review_objectives(Play& play, Review review) {
    for (const ObjectiveId id : play.scenario.objectives.ids()) {
        if (review == Review::unheld && play.position.holder[id] != Holder::nobody) continue;
        const Holder holder = play.position.holder[id] = next_holder(play, id);
        const Point at = play.scenario.objectives[id].at;
        for (const Side side : both_sides) {
            Holder& believed = play.position.staffs[side].believed_holder[id];
            if (believed == holder || holder == Holder::nobody) continue;
            if (holder != holder_for(side) && !learns_of_capture(play, side, at)) continue;
            believed = holder;
            Audience audience;
            audience.admit(viewer_for(side));
            if (holder == holder_for(side)) audience.admit(Viewer::umpire);
            play.tell(
                Noted{Note::takes_objective, static_cast<Side>(holder), rule::objectives, {}, static_cast<int>(id)},
                audience);
        }
    }
}

std::optional<Result> result_of(const Battle& battle) {
    const goals::Victory& victory = battle.scenario.victory;
    const Ending ending = battle.position.ending;
    if (ending == Ending::none) return std::nullopt;
    const auto outright = [&](Side winner, std::string reason) {
        return Result{Outcome::win, winner, std::move(reason),
                      victory.largest_margin() * (winner == Side::first ? 1 : -1)};
    };
    if (ending == Ending::first_broke || ending == Ending::second_broke)
        return outright(ending == Ending::first_broke ? Side::second : Side::first, "the enemy's army is broken");
    const Facts facts(battle);
    const goals::Moment moment = ending == Ending::sudden ? goals::Moment::any : goals::Moment::battle_ends;
    const goals::Goal* first = facts.sudden_win(Side::first, moment);
    const goals::Goal* second = facts.sudden_win(Side::second, moment);
    if (first != nullptr && second == nullptr) return outright(Side::first, first->words->clause);
    if (second != nullptr && first == nullptr) return outright(Side::second, second->words->clause);
    if (ending == Ending::sudden) return Result{Outcome::draw, std::nullopt, "both armies have won at once"};
    const double lead = lead_of(battle);
    const goals::Level& level = victory.levels[victory.level_of(lead)];
    return Result{level.winner ? Outcome::win : Outcome::draw, level.winner, level.label, lead};
}

}  // namespace vedette::table

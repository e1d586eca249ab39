// Where a leader rides when his player leaves it to him.
#include <tuple>

#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/marching.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reach.hpp"

namespace vedette::area {
namespace {

/// Judges areas for one leader, artillery leader or headquarters.
class Follower {
public:
    Follower(const Battle& battle, Piece piece)
        : battle_(battle), piece_(piece), side_(battle.side_of(piece)), trial_(battle.position) {
        const Formation formation = formation_of(battle, piece);
        const Piece commander = command_of(battle, side_).commander;
        const Piece headquarters = battle.scenario.armies[side_].headquarters;
        const Pieces units = battle.on_map(side_) & battle.scenario.combat_units;
        const auto in = [&](Formation wanted) {
            return units.where(
                [&](Piece id) { return wanted == Formation::none || formation_of(battle, id) == wanted; });
        };
        if (battle.is(piece, Kind::gunner)) {
            for (const Piece gun : battle.only(Kind::artillery, in(battle.piece(piece).serves)))
                charges_[battle.area_of(gun)] += battle.sp(gun);
        } else if (piece == commander || piece == headquarters) {
            command_through_leaders(units);
            covered_ = command_reach(battle, piece == commander ? headquarters : commander);
        } else if (formation == battle.hq_formation(side_)) {
            // A spare takes over only from the headquarters' area.
            charges_[battle.area_of(battle.position.on_map.has(headquarters) ? headquarters : commander)] = 1;
            is_spare_ = true;
        } else {
            for (const Piece id : in(formation)) charges_[battle.area_of(id)] += battle.sp(id);
            for (const Formation corps : battle.scenario.formations[formation].corps)
                command_through_leaders(in(corps));
            wing_ = battle.scenario.formations[formation].wing;
            leads_ = piece != commander;
        }
    }

    /// The greater is the better.
    [[nodiscard]] auto merit(Area area) {
        trial_.put(battle_.scenario, piece_, area);
        const Areas reach = is_spare_ ? Areas{area} : command_reach({battle_.scenario, trial_}, piece_) | covered_;
        int commanded = 0;
        int remoteness = 0;
        for (const Area each : battle_.map().areas.ids()) {
            commanded += reach.has(each) ? charges_[each] : 0;
            remoteness += charges_[each] * battle_.map().distance(area, each);
        }
        const bool in_contact = touches_enemy(battle_, area, side_);
        const bool escorted = battle_.occupied(side_).has(area);
        const bool may_fight = leads_ || battle_.is(piece_, Kind::gunner);
        const bool safe = escorted ? may_fight || !in_contact : enemy_distance(battle_, area, side_) > lone_rider_range;
        const int leading = leads_ && in_contact ? charges_[area] : 0;
        const bool under_orders =
            leads_ &&
            (army_reach(battle_, side_) | command_reach(battle_, battle_.position.leader_of[wing_])).has(area);
        return std::tuple(safe, escorted || safe, commanded + leading, under_orders, escorted, -remoteness);
    }

private:
    /// An enemy so near could ride down a leader who has no escort.
    static constexpr int lone_rider_range = 3;

    /// A formation takes its orders through its leader.
    void command_through_leaders(const Pieces& units) {
        for (const Piece id : units) {
            const Area leader_at = battle_.area_of(battle_.position.leader_of[formation_of(battle_, id)]);
            charges_[leader_at == Area::none ? battle_.area_of(id) : leader_at] += battle_.sp(id);
        }
    }

    const Battle& battle_;
    Piece piece_;
    Side side_;
    Position trial_;
    /// The strength that looks to him in each area.
    Table<Area, int, max_areas> charges_;
    Areas covered_;
    Formation wing_ = Formation::none;
    bool leads_ = false;
    bool is_spare_ = false;
};

void follow(Play& play, Piece leader) {
    Follower follower(play, leader);
    const Area here = play.area_of(leader);
    Area best = here;
    for (const Area area : Reach(play, play.active()).of({leader}).ends) {
        if (best == Area::none || follower.merit(area) > follower.merit(best)) best = area;
    }
    if (best != here) decisions::answer(play, Action{Verb::move, leader, best});
}

}  // namespace

void leaders_follow(Play& play) {
    const Force& force = play.position.force;
    const Pieces to_act = play.troops(play.on_map(play.active())) - play.position.turn.activated - force.pieces;
    // He has one move, and keeps it for the last of his divisions unless this one is leaving him behind.
    const auto waits = [&](Piece id) {
        const Areas left_behind =
            play.areas_of(play.troops(force.pieces & play.position.on_map)) - command_reach(play, id);
        return force.optional.has(id) && (left_behind.empty() || !play.is(id, Kind::leader)) &&
               to_act.any([&](Piece unit) { return acts_with(play, unit) == acts_with(play, id); });
    };
    const Pieces staff = (force.pieces - play.scenario.combat_units).where([&](Piece id) {
        return !bar_to_moving(play, id) && !waits(id);
    });
    const Pieces spares = play.only(Trait::spare, staff);
    const Pieces of_wings =
        staff.where([&](Piece id) { return !play.scenario.formations[formation_of(play, id)].corps.empty(); });
    // Each goes after those whom he follows.
    for (const Pieces& group : {staff - of_wings - spares, of_wings - spares, spares}) {
        for (const Piece id : group) follow(play, id);
    }
}

}  // namespace vedette::area

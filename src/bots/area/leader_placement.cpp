#include "bots/area/leader_placement.hpp"

#include <algorithm>

#include "rules/area/command.hpp"

namespace vedette::area::recruit {

Pieces units_of(const Battle& battle, Side side, Formation formation) {
    return (battle.position.on_map & battle.scenario.pieces_of[side] & battle.scenario.combat_units)
        .where([&](Piece id) { return formation_of(battle, id) == formation; });
}

LeaderPlacement::LeaderPlacement(Context& context, Piece piece)
    : context_(context),
      weight_(context.weight),
      piece_(piece),
      radius_(ratings_of(context, piece).radius),
      army_staff_(piece == command_of(context, context.side).commander || context.is(piece, Kind::headquarters)) {
    const Formation formation = formation_of(context, piece);
    const Army& army = context.scenario.armies[context.side];
    if (context.is(piece, Kind::gunner)) {
        const Formation served = context.piece(piece).serves;
        own_ = context.only(Kind::artillery, served == Formation::none
                                                 ? context.position.on_map & context.scenario.pieces_of[context.side]
                                                 : units_of(context, context.side, served));
        for (const Piece gun : own_) add_subordinate(context.area_of(gun), context.sp(gun), true);
        return;
    }
    if (formation != army.hq_formation) own_ = units_of(context, context.side, formation);
    for (const Piece id : own_) add_subordinate(context.area_of(id), context.sp(id), context.held(id));
    add_corps(formation);
    if (army_staff_) {
        add_army();
    } else if (formation == army.hq_formation) {
        // A spare takes over only from the headquarters' area.
        const Area headquarters = context.area_of(army.headquarters);
        radius_ = 0;
        add_subordinate(
            headquarters != Area::none ? headquarters : context.area_of(command_of(context, context.side).commander),
            weight_.spare_follows, false);
    } else {
        under_orders_ = army_reach(context, context.side) |
                        command_reach(context, context.position.leader_of[context.scenario.formations[formation].wing]);
    }
}

void LeaderPlacement::add_subordinate(Area area, float sp, bool covered) {
    if (area != Area::none) subordinates_.push_back({area, sp, covered});
}

/// A wing's leader keeps his corps' leaders within reach, and may lead their troops.
void LeaderPlacement::add_corps(Formation wing) {
    for (const Formation corps : context_.scenario.formations[wing].corps) {
        const Pieces units = units_of(context_, context_.side, corps);
        own_ |= units;
        const bool held = units.all([&](Piece id) { return context_.held(id); });
        add_subordinate(context_.area_of(context_.position.leader_of[corps]), context_.load_of(units).sp, held);
    }
}

void LeaderPlacement::add_army() {
    const Piece commander = command_of(context_, context_.side).commander;
    const Army& army = context_.scenario.armies[context_.side];
    const Areas covered = command_reach(context_, piece_ == commander ? army.headquarters : commander);
    Table<Formation, float, max_formations> strength;
    for (const Piece id :
         context_.position.on_map & context_.scenario.pieces_of[context_.side] & context_.scenario.combat_units) {
        const Formation formation = formation_of(context_, id);
        const Formation wing = context_.scenario.formations[formation].wing;
        strength[context_.position.on_map.has(context_.position.leader_of[wing]) ? wing : formation] += context_.sp(id);
        if (formation == army.hq_formation)
            add_subordinate(context_.area_of(id), context_.sp(id), covered.has(context_.area_of(id)));
    }
    for (const Formation formation : context_.scenario.formations.ids()) {
        const Piece leader = context_.position.leader_of[formation];
        if (strength[formation] == 0 || leader == piece_) continue;
        // Half of it, since he may still pass his roll.
        add_subordinate(context_.area_of(leader), strength[formation] / 2, covered.has(context_.area_of(leader)));
    }
}

float LeaderPlacement::risk(Area area) {
    const auto& chances = context_.occupied(context_.side).has(area) ? weight_.risk_escorted : weight_.risk_alone;
    const auto range = static_cast<std::size_t>(context_.enemy_range(area));
    const float worth = std::max(context_.leader_worth(piece_), army_staff_ ? weight_.army_staff * weight_.leader : 0);
    return range < chances.size() ? chances[range] * worth : 0;
}

/// What he does for those in his own area.
float LeaderPlacement::company(Area area) {
    if (!context_.occupied(context_.side).has(area)) return 0;
    const Group group = context_.group_of(own_ & context_.pieces_in(area));
    if (context_.is(piece_, Kind::gunner)) return weight_.leading * group.guns;
    if (group.troops() == 0) return weight_.escort;
    const int range = context_.enemy_range(area);
    const float share = group.troops() / (group.troops() + weight_.half_garrison);
    return weight_.escort +
           (range > 2 ? 0 : weight_.leading * (1 + ratings_of(context_, piece_).tactical) * share / (range * range));
}

float LeaderPlacement::at(Area area) {
    float worth = company(area) - risk(area) + (under_orders_.has(area) ? weight_.under_orders : 0);
    for (const Subordinate& subordinate : subordinates_) {
        const int hops = context_.map_cache.hops(area, subordinate.area);
        worth -= weight_.central * subordinate.sp * hops;
        if (subordinate.covered) continue;
        worth += subordinate.sp * (hops <= radius_ ? weight_.in_command : weight_.out_of_reach * (radius_ - hops));
    }
    return worth;
}

}  // namespace vedette::area::recruit

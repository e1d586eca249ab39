#include "bots/area/staff.hpp"

#include <algorithm>

#include "rules/area/command.hpp"

namespace vedette::area::recruit {

Pieces units_of(const Battle& battle, Side side, Formation formation) {
    return (battle.position.on_map & battle.scenario.pieces_of[side] & battle.scenario.combat_units)
        .where([&](Piece id) { return formation_of(battle, id) == formation; });
}

Post::Post(Outlook& outlook, Piece piece)
    : outlook_(outlook),
      weight_(outlook.weight),
      piece_(piece),
      radius_(ratings_of(outlook, piece).radius),
      army_staff_(piece == command_of(outlook, outlook.side).commander || outlook.is(piece, Kind::headquarters)) {
    const Formation formation = formation_of(outlook, piece);
    const Army& army = outlook.scenario.armies[outlook.side];
    if (outlook.is(piece, Kind::gunner)) {
        const Formation served = outlook.piece(piece).serves;
        own_ = outlook.only(Kind::artillery, served == Formation::none
                                                 ? outlook.position.on_map & outlook.scenario.pieces_of[outlook.side]
                                                 : units_of(outlook, outlook.side, served));
        for (const Piece gun : own_) take_charge_of(outlook.area_of(gun), outlook.sp(gun), true);
        return;
    }
    if (formation != army.hq_formation) own_ = units_of(outlook, outlook.side, formation);
    for (const Piece id : own_) take_charge_of(outlook.area_of(id), outlook.sp(id), outlook.held(id));
    if (army_staff_) {
        take_charge_of_army();
    } else if (formation == army.hq_formation) {
        // A spare takes over only from the headquarters' area.
        const Area headquarters = outlook.area_of(army.headquarters);
        radius_ = 0;
        take_charge_of(
            headquarters != Area::none ? headquarters : outlook.area_of(command_of(outlook, outlook.side).commander),
            weight_.spare_follows, false);
    } else {
        under_orders_ = army_reach(outlook, outlook.side);
    }
}

void Post::take_charge_of(Area area, float sp, bool covered) {
    if (area != Area::none) charges_.push_back({area, sp, covered});
}

void Post::take_charge_of_army() {
    const Piece commander = command_of(outlook_, outlook_.side).commander;
    const Army& army = outlook_.scenario.armies[outlook_.side];
    const Areas covered = command_reach(outlook_, piece_ == commander ? army.headquarters : commander);
    Table<Formation, float, max_formations> strength;
    for (const Piece id :
         outlook_.position.on_map & outlook_.scenario.pieces_of[outlook_.side] & outlook_.scenario.combat_units) {
        const Formation formation = formation_of(outlook_, id);
        strength[formation] += outlook_.sp(id);
        if (formation == army.hq_formation)
            take_charge_of(outlook_.area_of(id), outlook_.sp(id), covered.has(outlook_.area_of(id)));
    }
    for (const Formation formation : outlook_.scenario.formations.ids()) {
        const Piece leader = outlook_.position.leader_of[formation];
        if (strength[formation] == 0 || leader == piece_) continue;
        // Half of it, since he may still pass his roll.
        take_charge_of(outlook_.area_of(leader), strength[formation] / 2, covered.has(outlook_.area_of(leader)));
    }
}

float Post::risk(Area area) {
    const auto& chances = outlook_.occupied(outlook_.side).has(area) ? weight_.risk_escorted : weight_.risk_alone;
    const auto range = static_cast<std::size_t>(outlook_.enemy_range(area));
    const float worth = std::max(outlook_.leader_worth(piece_), army_staff_ ? weight_.army_staff * weight_.leader : 0);
    return range < chances.size() ? chances[range] * worth : 0;
}

/// What he does for those in his own area.
float Post::company(Area area) {
    if (!outlook_.occupied(outlook_.side).has(area)) return 0;
    const Body body = outlook_.body_of(own_ & outlook_.pieces_in(area));
    if (outlook_.is(piece_, Kind::gunner)) return weight_.leading * body.guns;
    if (body.troops() == 0) return weight_.escort;
    const int range = outlook_.enemy_range(area);
    const float share = body.troops() / (body.troops() + weight_.half_garrison);
    return weight_.escort +
           (range > 2 ? 0 : weight_.leading * (1 + ratings_of(outlook_, piece_).tactical) * share / (range * range));
}

float Post::at(Area area) {
    float worth = company(area) - risk(area) + (under_orders_.has(area) ? weight_.under_orders : 0);
    for (const Charge& charge : charges_) {
        const int hops = outlook_.atlas.hops(area, charge.area);
        worth -= weight_.central * charge.sp * hops;
        if (charge.covered) continue;
        worth += charge.sp * (hops <= radius_ ? weight_.in_command : weight_.out_of_reach * (radius_ - hops));
    }
    return worth;
}

}  // namespace vedette::area::recruit

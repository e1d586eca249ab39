#include "rules/area/dice.hpp"

namespace vedette::area {
namespace {

constexpr int morale_of_guns_alone = 3;

template <class Morale>
Morale count_morale(const Battle& battle, const Pieces& units, bool defending) {
    const auto steadied = [&](Piece id) { return defending && battle.is(id, Trait::steadfast) ? 1 : 0; };
    const auto rank = [&](Piece id) { return std::pair(battle.sp(id), battle.morale(id) + steadied(id)); };
    Morale morale;
    Piece largest = Piece::none;
    for (const Piece id : battle.only(Kind::infantry, units)) {
        if (battle.is_long(id) && (largest == Piece::none || rank(id) > rank(largest))) largest = id;
    }
    const Pieces troops = battle.troops(units);
    if (largest != Piece::none) {
        morale.add(battle.morale(largest), rule::morale, "the largest long unit");
        morale.add(steadied(largest), rule::steadfast, "grenadiers in defence");
    } else if (troops.empty()) {
        morale.add(morale_of_guns_alone, rule::morale, "guns alone");
    } else {
        int sum = 0;
        int count = 0;
        for (const Piece id : troops) {
            sum += std::max(0, battle.morale(id) + steadied(id));
            ++count;
        }
        morale.add(((2 * sum) + count) / (2 * count), rule::morale, "the mean of its units");
    }
    return morale;
}

template <class Morale>
Morale count_area_morale(const Battle& battle, const Combat& combat, Role role) {
    const Party& party = combat.parties[role];
    Pieces units = party.units & battle.position.on_map;
    if (role == Role::attacker && combat.kind == Fight::assault) units &= battle.pieces_in(combat.lead);
    auto morale = count_morale<Morale>(battle, units, role == Role::defender);
    morale.add(battle.position.on_map.has(party.leader) ? 1 : 0, rule::tactical, "its leader");
    if (role == Role::defender) {
        const bool above = battle.ground(combat.target).rise &&
                           !attack_areas(battle, combat).any([&](Area area) { return battle.ground(area).rise; });
        morale.add(std::max(battle.terrain(combat.target).morale, above ? 1 : 0), rule::terrain, "its terrain");
        if (const Works* works = works_met(battle, combat)) morale.add(works->morale, rule::works, "its works");
    }
    return morale;
}

}  // namespace

Tally morale_of(const Battle& battle, const Pieces& units, bool defending) {
    return count_morale<Tally>(battle, units, defending);
}

Tally area_morale(const Battle& battle, const Combat& combat, Role role) {
    return count_area_morale<Tally>(battle, combat, role);
}

[[gnu::flatten]] int bare_area_morale(const Battle& battle, const Combat& combat, Role role) {
    return count_area_morale<Sum<int>>(battle, combat, role).total();
}

}  // namespace vedette::area

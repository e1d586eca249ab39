#pragma once

#include <array>
#include <cstdint>

#include "core/fixed_list.hpp"
#include "rules/hex/shot.hpp"

namespace vedette::hex::recruit {

/// Where one enemy unit could strike in its next turn, under an ordinary order.
struct Threat {
    const Unit* unit;
    HexSet melee;
    HexSet any;
};

/// What the enemy could do in his next turn. Each thread remembers what that comes to on each hex, and counts again
/// only where a threat has changed, which changes no answer.
class Danger {
public:
    /// `occupied` are the hexes that bar his way, and `hand` is the size of his opponent's.
    Danger(const Battle& battle, Side enemy, HexSet occupied, int hand);

    [[nodiscard]] const FixedList<Threat, max_units>& threats() const { return threats_; }

    /// The faces that he would score with, the strongest attack in full and the rest in part.
    float faces_against(const Unit& unit);
    [[nodiscard]] float faces_against(Fighter target, Hex hex) const;

private:
    struct Memory;

    /// Over all the threat's dice.
    [[nodiscard]] float faces_from(const Threat& threat, const Fighter& target, Hex hex) const;
    void bring_up_to_date(Memory& memory);

    Battle battle_;
    Side enemy_;
    bool may_form_square_;
    FixedList<Threat, max_units> threats_;
    /// Each unit's place in that list, and the units by how far off they could strike on an empty board.
    PerHex<std::uint8_t> threat_from_;
    std::array<HexSet, max_range + 1> foes_by_reach_;
    int longest_reach_ = 0;
    /// The memory that agrees with these threats, for as long as its count of updates stays at this.
    const Memory* memory_ = nullptr;
    std::uint64_t update_ = 0;
};

}  // namespace vedette::hex::recruit

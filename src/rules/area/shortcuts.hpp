#pragma once

#include "rules/area/battle.hpp"

/// Orders that stand for several ordinary actions. They are accepted without being offered, so bots never meet them.
///
/// - Any action of movement ends the preparations, if no guns are waiting to fire.
/// - `march` moves a formation or division towards a place.
/// - `follow` brings the leaders up and ends the movement. So does an assault that is declared before then.
/// - `assault-all` brings in every stack that can join and the best leader, and rolls.
namespace vedette::area {

bool is_shortcut(const Battle& battle, const Action& action);
/// Leaves the position to be settled. If it is refused, the position may be half changed.
Refusal take_shortcut(Play& play, const Action& action);

/// What a shortcut would come to, with made-up dice.
struct Foreseen {
    Position position;
    Refusal refusal;
};
Foreseen tried(const Battle& battle, const Action& action);

/// The position once whatever comes before that segment has been passed over. It is refused if it cannot be.
Foreseen passed_on_to(const Battle& battle, Segment segment);

/// The combat that an `assault-all` would make, while DeclareAssault is in hand.
Combat assault_by_all(const Battle& battle, const Action& action);

}  // namespace vedette::area

#include "bots/hex/bots.hpp"

#include "rules/hex/battle.hpp"

namespace vedette::hex {
namespace routine {

constexpr Routine first_strike{"first-strike", "Play First Strike, if I hold it", Routine::Orders::never_or_always};
constexpr Routine square{"square", "Form square against cavalry", Routine::Orders::never_or_always};
constexpr Routine retire{"retire", "Retire my cavalry before infantry", Routine::Orders::never_or_always};
constexpr Routine battle_back{"battle-back", "Battle back, where a flag could give ground away",
                              Routine::Orders::never_or_always};
constexpr Routine guerrillas{"guerrillas", "Send in the guerrillas, if I have a counter",
                             Routine::Orders::never_or_always};
constexpr Routine flags{"stand-or-retreat", "How many flags to ignore"};
constexpr Routine retreat_path{"retreat-path", "Where to retreat"};

}  // namespace routine

std::vector<Routine> routines_for(const Scenario& scenario) {
    std::vector all{routine::first_strike, routine::square, routine::retire,
                    routine::battle_back,  routine::flags,  routine::retreat_path};
    if (scenario.armies[Side::first].guerrillas || scenario.armies[Side::second].guerrillas)
        all.push_back(routine::guerrillas);
    return all;
}

std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Pending& decision = known.position.pending.back();
    std::vector<Raised<Verb>> raised;
    if (situation.side == battle.active()) return raised;
    if (const auto* reaction = std::get_if<React>(&decision)) {
        // Whatever the hand, for as long as the attacker cannot tell where the card is.
        if (reaction->always_asked(battle)) raised.push_back({routine::first_strike, Verb::first_strike});
        if (situation.offered.contains({Verb::square})) raised.push_back({routine::square, Verb::square});
        if (situation.offered.contains({Verb::retire})) raised.push_back({routine::retire, Verb::retire});
    }
    if (std::holds_alternative<BattleBack>(decision)) raised.push_back({routine::battle_back, Verb::battle_back});
    if (std::holds_alternative<Ambush>(decision)) raised.push_back({routine::guerrillas, Verb::guerrillas});
    if (std::holds_alternative<IgnoreFlags>(decision)) raised.push_back({routine::flags});
    if (std::holds_alternative<RetreatUnit>(decision) || std::holds_alternative<RetreatLeader>(decision) ||
        std::holds_alternative<PlaceUnsupplied>(decision)) {
        raised.push_back({routine::retreat_path});
    }
    return raised;
}

}  // namespace vedette::hex

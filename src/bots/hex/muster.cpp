#include "bots/hex/muster.hpp"

#include "bots/hex/ground.hpp"

namespace vedette::hex::recruit {
namespace {

float raising_worth(const Outlook& outlook, Hex hex) {
    Position with = outlook.position;
    Unit unit{outlook.side, outlook.scenario.muster->raises.value_or(0), hex};
    unit.full = unit.blocks = outlook.type(unit).blocks;
    const UnitId id = with.add(unit);
    Outlook after(outlook.scenario, with, outlook.side, outlook.hands);
    return standing(after, after.unit(id));
}

/// The fewer steps from the ground before the works to the enemy, the better they face him.
int steps_before_works(Outlook& outlook, Action action) {
    return outlook.to_enemy()[neighbour(action.from, action.hexside())] +
           outlook.to_enemy()[neighbour(action.from, clockwise(action.hexside()))];
}

}  // namespace

Action choose_muster(Outlook& outlook, const Actions& offered) {
    for (const Verb verb : {Verb::reinforce, Verb::raise, Verb::entrench}) {
        Best<Action> best{{Verb::done}};
        for (const Action action : offered) {
            if (action.verb != verb) continue;
            if (verb == Verb::reinforce) best.consider(action, -outlook.to_enemy()[action.from]);
            if (verb == Verb::raise) best.consider(action, raising_worth(outlook, action.to));
            if (verb == Verb::entrench) best.consider(action, -steps_before_works(outlook, action));
        }
        if (best.choice.verb == verb) return best.choice;
    }
    return {Verb::done};
}

}  // namespace vedette::hex::recruit

#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"

namespace vedette::hex::recruit {
namespace {

float raising_worth(const Context& context, Hex hex) {
    Position with = context.position;
    Unit unit{context.side, context.scenario.muster->raises.value_or(0), hex};
    unit.full = unit.blocks = context.type(unit).blocks;
    const UnitId id = with.add(unit);
    Context after(context.scenario, with, context.side, context.hands);
    return place_worth(after, after.unit(id));
}

/// The fewer steps from the ground before the works to the enemy, the better they face him.
int steps_before_works(Context& context, Action action) {
    return context.to_enemy()[neighbour(action.from, action.hexside())] +
           context.to_enemy()[neighbour(action.from, clockwise(action.hexside()))];
}

}  // namespace

Action choose_pre_battle(Context& context, const Actions& offered) {
    for (const Verb verb : {Verb::reinforce, Verb::raise, Verb::entrench}) {
        Best<Action> best{{Verb::done}};
        for (const Action action : offered) {
            if (action.verb != verb) continue;
            if (verb == Verb::reinforce) best.consider(action, -context.to_enemy()[action.from]);
            if (verb == Verb::raise) best.consider(action, raising_worth(context, action.to));
            if (verb == Verb::entrench) best.consider(action, -steps_before_works(context, action));
        }
        if (best.choice.verb == verb) return best.choice;
    }
    return {Verb::done};
}

}  // namespace vedette::hex::recruit

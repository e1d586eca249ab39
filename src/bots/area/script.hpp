#pragma once

#include "bots/area/context.hpp"
#include "bots/bot.hpp"
#include "rules/area/rules.hpp"

/// The recruit's script, by the file that has each part.
namespace vedette::area::recruit {

// recruit.cpp

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(Context& context, const Actions& offered);

/// Calls `use` with the context of the situation's decision, and remembers any new plan.
template <class Use>
auto with_context(const Situation<Rules>& situation, Knowledge& known, const MapCache& map_cache, Use use) {
    const Memory before = situation.memory();
    Memory memory = before;
    Context context(situation.scenario, map_cache, known.position, situation.side, memory);
    for (std::size_t slot = 0; memory != before && slot < memory.size(); ++slot)
        situation.remember(Memo{static_cast<std::uint8_t>(slot), memory[slot]});
    return use(context);
}

// activation.cpp

/// The force that most needs to act.
Action choose_force(Context& context, const Actions& offered);
/// The division that can best be spared.
Action choose_stall(Context& context, const Actions& offered);
Action choose_combination(Context& context, const Actions& offered);
Action choose_deployment(Context& context, const Actions& offered);
/// Blocked reinforcements go round, by the free entry nearest to their own.
Action choose_entry(Context& context, const Actions& offered);
Action choose_recovery(Context& context, const Actions& offered);

// reserves.cpp

/// What a `commit` is expected to gain, after its price.
float gain_by_committing(Context& context, const Action& action);
/// The battery that is best lent to a corps in the front line, or `done`.
Action best_loan(Context& context, const Actions& offered);

// attack.cpp

/// Charges that pay, then assignments, then the guns' targets.
Action choose_preparation(Context& context, const Actions& offered);
Action choose_assault(Context& context, const Actions& offered);
/// Who joins the assault or charge that has been declared.
Action choose_commitment(Context& context, const Actions& offered);

// defence.cpp

/// Whether to slip away from a slower attacker before he rolls.
Action choose_withdrawal(Context& context, const Actions& offered);
Action choose_reaction(Context& context, const Actions& offered);
Action choose_defending_leader(Context& context, const Actions& offered);
/// Whether to stand or fall back, after an assault or under fire.
Action choose_stance(Context& context, const Actions& offered, Role role);
Action choose_loss(Context& context, const Actions& offered);

// moves.cpp

/// Moves the troops, front ranks first, then the guns, then the leaders; then turns long units to their targets.
Action choose_move(Context& context, const Actions& offered);
Action choose_advance(Context& context, const Actions& offered);
Action choose_retreat(Context& context, const Actions& offered);
Action choose_unstacking(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit

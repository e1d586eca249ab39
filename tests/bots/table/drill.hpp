#pragma once

#include "bots/bot_game.hpp"
#include "bots/table/bots.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table::drills {

using test::BotGame;
using test::french;
inline constexpr Side allies = Side::second;

/// A set position for the veteran on a built-in scenario's table, with only the units named.
struct Drill : BotGame<Rules> {
    Drill(const std::string& id, std::uint64_t seed) : BotGame(id) {
        bot = "veteran";
        effort = 0.2;
        start(seed);
        // One lost unit would break so small an army.
        scenario.break_percent = 100;
        for (const UnitId unit : scenario.units.ids()) position.take_off(unit, Status::withdrawn);
        position.leaders = {};
    }

    UnitId put(const std::string& name, Point at, int facing, Formation formation) {
        const UnitId id = scenario.units.named(name);
        position.put(scenario, id, {{at, facing}, formation});
        position.units[id].figures = scenario.units[id].figures;
        return id;
    }
    /// In clear weather, with that side about to give its orders.
    void begin(int turn, Side first) {
        position.turn = {.number = turn, .phase = Phase::initiative};
        position.mist_lifted = true;
        for (Staff& staff : position.staffs.values) {
            staff.believed_holder = position.holder;
            staff.asks = true;
        }
        Play play(scenario, position, chance, nullptr);
        update_sight(play);
        position.pending.clear();
        play.then(ChooseInitiative{first});
        take({Verb::first});
    }
};

}  // namespace vedette::table::drills

#include "game/luck.hpp"

#include <cmath>

namespace vedette {

JsonObject luck_of(const Game& game, Viewer viewer) {
    const Journal& journal = game.journal();
    return by_side(game.info().sides, [&](Side side) -> JsonObject {
        int rolls = 0;
        std::int64_t dice = 0;
        std::int64_t hits = 0;
        double expected = 0;
        double variance = 0;
        for (std::size_t index = 0; index < journal.entries(viewer); ++index) {
            const Luck& luck = journal.entry(viewer, index).luck;
            if (luck.side != side || journal.struck(viewer, index)) continue;
            ++rolls;
            dice += luck.dice;
            hits += luck.hits;
            expected += luck.dice * luck.chance;
            variance += luck.dice * luck.chance * (1 - luck.chance);
        }
        return {{"rolls", rolls},
                {"dice", dice},
                {"expected", expected},
                {"deviation", std::sqrt(variance)},
                {"hits", hits}};
    });
}

}  // namespace vedette

#include "game/luck.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace vedette {

Json luck_of(const Game& game, Viewer viewer) {
    const Json log = game.log(viewer, 0, whole_log);
    Json sides = Json::object();
    for (const std::string& side : game.info().sides.values) {
        int rolls = 0;
        double dice = 0;
        double hits = 0;
        double expected = 0;
        double variance = 0;
        for (const Json& entry : log) {
            if (!entry.contains("luck") || entry.contains("struck") || entry.value("side", Json()) != side) continue;
            const Json& luck = entry.at("luck");
            const double thrown = luck.at("dice");
            const double chance = luck.at("chance");
            ++rolls;
            dice += thrown;
            hits += luck.at("hits").get<double>();
            expected += thrown * chance;
            variance += thrown * chance * (1 - chance);
        }
        sides[side] = {{"rolls", rolls},
                       {"dice", dice},
                       {"expected", expected},
                       {"deviation", std::sqrt(variance)},
                       {"hits", hits}};
    }
    return sides;
}

}  // namespace vedette

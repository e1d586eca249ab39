#include "game/review.hpp"

#include <algorithm>

namespace vedette {

JsonObject review_json(const ScenarioInfo& info, const Review& review) {
    const auto costliest = [&](std::optional<Side> side) {
        JsonList list;
        std::size_t count = 0;
        for (const Mistake& mistake : review.mistakes) {
            if (side.value_or(mistake.side) != mistake.side || count++ >= Review::mistakes_shown) continue;
            list.add({{"side", info.sides[mistake.side]},
                      {"turn", mistake.turn},
                      {"action", mistake.played.action},
                      {"better", mistake.better.action},
                      {"cost", mistake.cost},
                      {"after", mistake.after},
                      {"objection", mistake.objection},
                      {"reason", mistake.reason},
                      {"offers",
                       JsonObject{{"action", mistake.played}, {"better", mistake.better}, {"then", mistake.then}}}});
        }
        return list;
    };
    const auto turn_json = [&](const Review::Turn& turn) {
        return JsonObject{{"turn", turn.number}}.add(
            by_side(info.sides, [&](Side side) { return turn.chances[side]; }));
    };
    return {
        {"chances", list_of(review.turns, turn_json)},
        {"whole", review.whole},
        {"mistakes", costliest(std::nullopt)},
        {"mistakes_by_side", by_side(info.sides, costliest)},
        {"luck", by_side(info.sides, [&](Side side) { return side == Side::first ? review.luck : 0 - review.luck; })}};
}

}  // namespace vedette

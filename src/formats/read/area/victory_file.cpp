#include "formats/read/area/parts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace vedette::area::loading {
namespace {

double read_points(const Field& field, std::optional<double> otherwise = 0) {
    constexpr double most_points = 1000;
    return field.fraction(-most_points, most_points, eighths, otherwise);
}

/// One with no threshold is given the lowest there is, so that it sorts last.
Victory::Level read_level(const Field& field, const ScenarioInfo& info) {
    const Field from = field["from"];
    const Field above = field["above"];
    if (from.present() && above.present()) field.fault("give from or above, not both");
    return {.label = label_of(field),
            .winner = field["winner"].choice_if_given(info.sides, "side"),
            .from = read_points(above.present() ? above : from, std::numeric_limits<double>::lowest()),
            .above = above.present()};
}

std::vector<Victory::Level> read_levels(const Field& field, const ScenarioInfo& info) {
    constexpr std::size_t most_levels = 16;
    std::vector<Victory::Level> levels;
    for (const Field& entry : entries_up_to(field, most_levels, "levels")) levels.push_back(read_level(entry, info));
    if (levels.size() < 2) {
        field.fault("give at least two victory levels");
        return levels;
    }
    const auto threshold = [](const Victory::Level& level) { return std::pair(level.from, level.above); };
    const auto favour = [](const Victory::Level& level) {
        return !level.winner ? 1 : level.winner == Side::first ? 0 : 2;
    };
    std::ranges::sort(levels, std::greater{}, threshold);
    if (levels.back().from != std::numeric_limits<double>::lowest()) {
        field.fault("the lowest level takes every score that is left, so give it neither from nor above");
    } else if (std::ranges::adjacent_find(levels, {}, threshold) != levels.end()) {
        field.fault("every level but the lowest needs a from or above of its own");
    } else if (!std::ranges::is_sorted(levels, {}, favour)) {
        field.fault("the score is the first side's, so its wins must lie above any draw, and the other side's below");
    }
    levels.back().from = 0;
    return levels;
}

}  // namespace

Victory read_victory(const Field& field, const ScenarioInfo& info, const Map& map) {
    constexpr std::size_t most_prizes = 64;
    Victory victory{.handicap = read_points(field["base-handicap"]) + read_points(field["handicap"]),
                    .levels = read_levels(field["levels"], info)};
    for (const Side side : both_sides) {
        const Field losses = field["losses"][info.sides[side]];
        victory.losses[side] = {.infantry_step = read_points(losses["infantry-step"]),
                                .heavy_battery = read_points(losses["heavy-battery"]),
                                .any_step = read_points(losses["any-step"]),
                                .withdrawn_step = read_points(losses["withdrawn-step"])};
        victory.off_the_field[side] = read_areas(field["off-the-field"][info.sides[side]], map);
        victory.forbidden[side] = read_areas(field["forbidden"][info.sides[side]], map);
    }
    for (const Field& prize : entries_up_to(field["prizes"], most_prizes, "prizes")) {
        victory.prizes.push_back({.area = area_called(word_in(prize["area"]), map),
                                  .held_by = prize["held-by"].choice(info.sides, "side"),
                                  .points = read_points(prize["points"], std::nullopt)});
    }
    return victory;
}

}  // namespace vedette::area::loading

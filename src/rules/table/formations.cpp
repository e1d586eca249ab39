#include "rules/table/formations.hpp"

#include <algorithm>

namespace vedette::table {
namespace {

constexpr double interval = 2;
constexpr double square_interval = 4;
constexpr double march_interval = 1;
constexpr double second_line = 6;

/// `place` counts from 0 among the `count` units that are not batteries.
Formation formation_in(const TroopType& type, Layout layout, std::size_t place, std::size_t count) {
    if (type.arm == Arm::artillery) return layout == Layout::march ? Formation::limbered : Formation::unlimbered;
    switch (layout) {
        case Layout::line: return Formation::line;
        case Layout::mixed:
            return count > 2 && (place == 0 || place + 1 == count) ? Formation::column : Formation::line;
        case Layout::two_lines: return 2 * place < count ? Formation::line : Formation::column;
        case Layout::squares: return may_take(type, Formation::square) ? Formation::square : Formation::column;
        case Layout::march: return Formation::route;
        default: return Formation::column;
    }
}

/// Gives these slots their places side by side, and returns the depth of the deepest.
double abreast(const Scenario& scenario, std::span<Slot> slots, const Pose& front, double between) {
    double width = -between;
    double depth = 0;
    for (const Slot& slot : slots) width += size_of(scenario, slot.unit, slot.stand.formation).width + between;
    double left = -width / 2;
    for (Slot& slot : slots) {
        const Size size = size_of(scenario, slot.unit, slot.stand.formation);
        slot.stand.pose = {rounded(front.at + (heading(front.facing + 90) * (left + (size.width / 2)))), front.facing};
        left += size.width + between;
        depth = std::max(depth, size.depth);
    }
    return depth;
}

}  // namespace

bool may_take(const TroopType& type, Formation formation) {
    return formation == Formation::garrison ? type.arm == Arm::infantry : type.rates[formation].normal > 0;
}

Stand garrison_of(const Scenario& scenario, AreaId area, int facing) {
    return {{rounded(centre_of(scenario.ground.areas[area].shape)), facing}, Formation::garrison, area};
}

Slots lay_out(const Scenario& scenario, const Lineup& units, const Pose& front, Layout layout) {
    const auto is_battery = [&](UnitId id) { return scenario.type_of(id).arm == Arm::artillery; };
    const std::size_t count = units.size() - std::ranges::count_if(units, is_battery);
    const std::size_t half = (count + 1) / 2;
    Slots slots;
    const auto add_troops = [&](std::size_t from, std::size_t to) {
        std::size_t place = 0;
        for (const UnitId id : units) {
            if (is_battery(id)) continue;
            if (place >= from && place < to)
                slots.push_back({id, {{}, formation_in(scenario.type_of(id), layout, place, count)}});
            ++place;
        }
    };
    add_troops(0, half);
    for (const UnitId id : units) {
        if (is_battery(id)) slots.push_back({id, {{}, formation_in(scenario.type_of(id), layout, 0, count)}});
    }
    const std::size_t first_line = slots.size();
    add_troops(half, count);

    const std::span<Slot> all(slots);
    if (layout == Layout::march) {
        double back = 0;
        for (Slot& slot : slots) {
            slot.stand.pose = {rounded(front.at - (heading(front.facing) * back)), front.facing};
            back += size_of(scenario, slot.unit, slot.stand.formation).depth + march_interval;
        }
    } else if (layout == Layout::two_lines) {
        const double depth = abreast(scenario, all.first(first_line), front, interval);
        abreast(scenario, all.subspan(first_line),
                {front.at - (heading(front.facing) * (depth + second_line)), front.facing}, interval);
    } else {
        abreast(scenario, all, front, layout == Layout::squares ? square_interval : interval);
    }
    return slots;
}

}  // namespace vedette::table

#include <algorithm>

#include "bots/area/context.hpp"

namespace vedette::area::recruit {
namespace {

/// An area takes two slots, and a mission three.
namespace slot {
constexpr std::size_t scheme = 0;
constexpr std::size_t stamp = 1;
constexpr std::size_t task = 4;
constexpr std::size_t objective = 5;
constexpr std::size_t blow = 7;
constexpr std::size_t missions = 9;

constexpr std::size_t mission(Formation id) {
    return missions + (3 * static_cast<std::size_t>(id));
}
}  // namespace slot

/// Added to the task of a formation of the main effort.
constexpr int main_effort_mark = 8;

/// A plan stands until the turn ends, the scheme changes or a prize changes hands.
std::array<std::uint8_t, 3> stamp_of(const Context& context, Scheme scheme) {
    unsigned prizes = 0;
    for (const MapCache::Prize& prize : context.map_cache.prizes)
        prizes = (3 * prizes) + (context.position.control[context.side].has(prize.area) ? 1 : 0);
    return {static_cast<std::uint8_t>(context.position.turn.number), static_cast<std::uint8_t>(scheme.number),
            static_cast<std::uint8_t>(prizes)};
}

void write_area(Memory& memory, std::size_t at, Area area) {
    memory[at] = static_cast<std::uint8_t>(static_cast<unsigned>(area) / 256);
    memory[at + 1] = static_cast<std::uint8_t>(area);
}

/// A memory may hold anything.
Area read_area(const Context& context, const Memory& memory, std::size_t at) {
    const std::size_t number = (256 * memory[at]) + memory[at + 1];
    const bool exists = number < max_areas && context.map().areas.ids().has(static_cast<Area>(number));
    return exists ? static_cast<Area>(number) : Area::none;
}

Task read_task(int number) {
    return static_cast<Task>(
        std::clamp(number % main_effort_mark, static_cast<int>(Task::attack), static_cast<int>(Task::withdraw)));
}

void write(const Context& context, const Plan& plan, Memory& memory) {
    std::ranges::copy(stamp_of(context, plan.scheme), memory.begin() + slot::stamp);
    memory[slot::task] = static_cast<std::uint8_t>(plan.task);
    write_area(memory, slot::objective, plan.objective);
    write_area(memory, slot::blow, plan.blow);
    for (const Formation id : context.scenario.formations.ids()) {
        memory[slot::mission(id)] =
            static_cast<int>(plan.missions[id].task) + (plan.main_effort.has(id) ? main_effort_mark : 0);
        write_area(memory, slot::mission(id) + 1, plan.missions[id].place);
    }
}

}  // namespace

bool has_scheme(const Memory& memory) {
    return memory[slot::scheme] != 0;
}

Memo adopting(Scheme scheme) {
    return {slot::scheme, static_cast<std::uint8_t>(scheme.number + 1)};
}

Plan current_plan(Context& context, Memory& memory) {
    const Scheme scheme{std::max(0, memory[slot::scheme] - 1) % Scheme::count};
    const auto stamp = stamp_of(context, scheme);
    if (!std::equal(stamp.begin(), stamp.end(), memory.begin() + slot::stamp))
        write(context, draw_up(context, scheme), memory);
    Plan plan{.scheme = scheme,
              .task = read_task(memory[slot::task]),
              .objective = read_area(context, memory, slot::objective),
              .blow = read_area(context, memory, slot::blow)};
    for (const Formation id : context.scenario.formations.ids()) {
        plan.missions[id] = {read_area(context, memory, slot::mission(id) + 1), read_task(memory[slot::mission(id)])};
        if (memory[slot::mission(id)] >= main_effort_mark) plan.main_effort.add(id);
    }
    return plan;
}

}  // namespace vedette::area::recruit

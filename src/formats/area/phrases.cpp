#include "formats/area/phrases.hpp"

#include <fmt/core.h>

#include "formats/names.hpp"

namespace vedette::area {

std::string Phrases::army(Side side) const {
    return "the " + scenario.armies[side].title;
}

std::string Phrases::name(Piece id) const {
    return name(id, position.counters[id].replaced > 0);
}

std::string Phrases::name(Piece id, bool nameless) const {
    if (nameless) return fmt::format("{}'s stand-in", piece(id).label);
    return piece(id).label + (scenario.markers.has(id) ? " (far half)" : "");
}

std::string Phrases::names(const Pieces& pieces) const {
    constexpr int most_named = 3;
    if (pieces.size() > most_named) {
        const Pieces infantry = only(Kind::infantry, pieces);
        const Pieces units = pieces & scenario.combat_units;
        const Piece chief = (infantry.empty() ? units.empty() ? pieces : units : infantry).first();
        return fmt::format("{} and {} others", name(chief), pieces.size() - 1);
    }
    std::vector<std::string> all;
    for (const Piece id : pieces) all.push_back(name(id));
    return listed(all);
}

std::string Phrases::place(Area area) const {
    const Ground& there = ground(area);
    if (is_ford(area)) return "the ford";
    return there.place.empty() ? there.name : fmt::format("{} ({})", there.name, there.place);
}

std::string Phrases::places(const Areas& areas) const {
    std::vector<std::string> all;
    for (const Area area : areas) all.push_back(place(area));
    return listed(all);
}

std::string Phrases::group(const Action& action) const {
    if (action.division != Division::none) return scenario.divisions[action.division].label;
    if (action.formation != Formation::none) return scenario.formations[action.formation].label;
    return "the troops at " + place(action.from);
}

std::string Phrases::time_of(int turn) const {
    return fmt::format("{:02}:00", scenario.hour_of(turn));
}

std::vector<std::string> Phrases::ids(const Pieces& pieces) const {
    std::vector<std::string> all;
    for (const Piece each : pieces) all.push_back(piece(each).name);
    return all;
}

std::vector<std::string> Phrases::ids(const Areas& areas) const {
    std::vector<std::string> all;
    for (const Area area : areas) all.push_back(id(area));
    return all;
}

std::string go_text(const Go& go) {
    constexpr Table<Scope, std::string_view, 3> kinds{{"formation", "division", "stack"}};
    if (go.count > 0) return counted(go.count, kinds[go.scope]);
    return go.stalls ? "nothing, and a division loses its turn" : "nothing";
}

std::string step_text(const Step& step) {
    return fmt::format("{}-{}", step.sp, step.morale);
}

}  // namespace vedette::area

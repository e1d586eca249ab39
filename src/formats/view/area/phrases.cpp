#include "formats/view/area/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "rules/area/command.hpp"
#include "rules/area/reserves.hpp"

namespace vedette::area {
namespace {

/// Infantry, then cavalry. A division that is all here goes by its own name.
void name_troops(const Phrases& say, const Pieces& troops, std::vector<std::string>& names) {
    const Pieces present =
        ((say.position.on_map | say.position.waiting | troops) & say.scenario.combat_units) - say.scenario.markers;
    const Pieces infantry = say.only(Kind::infantry, troops);
    Pieces named;
    for (const Pieces& arm : {infantry, troops - infantry}) {
        for (const Piece id : arm) {
            if (named.has(id)) continue;
            const Division division = say.piece(id).division;
            const Pieces fellows = present.where(
                [&](Piece each) { return say.piece(each).division == division && !say.is(each, Kind::artillery); });
            const bool whole =
                division != Division::none && fellows.has(id) && fellows.size() > 1 && (fellows - troops).empty();
            names.push_back(whole ? say.scenario.divisions[division].label : say.name(id));
            if (whole) named = named | fellows;
        }
    }
}

void name_staff(const Phrases& say, const Pieces& staff, std::vector<std::string>& names) {
    constexpr int most_named = 2;
    std::vector<Piece> all;
    for (const Piece id : staff) all.push_back(id);
    if (staff.size() <= most_named) {
        for (const Piece id : all) names.push_back(say.name(id));
        return;
    }
    const Piece chief = std::ranges::max(all, {}, [&](Piece id) { return say.piece(id).ratings.radius; });
    names.push_back(say.name(chief) + " with staff");
}

}  // namespace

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
    constexpr std::size_t most_named = 4;
    const Pieces guns = only(Kind::artillery, pieces);
    const Pieces troops = (pieces & scenario.combat_units) - guns;
    std::vector<std::string> all;
    name_troops(*this, troops, all);
    if (guns.size() == 1) all.push_back(troops.empty() ? name(guns.first()) : "a battery");
    if (guns.size() > 1) all.push_back(fmt::format("{} batteries", guns.size()));
    name_staff(*this, pieces - scenario.combat_units, all);
    if (all.size() > most_named) {
        all.resize(most_named - 1);
        all.emplace_back("others");
    }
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

std::string Phrases::with_corps(Formation wing, const Pieces& force) const {
    std::vector<std::string> labels;
    for (const Formation corps : scenario.formations[wing].corps) {
        if (force.any([&](Piece each) { return formation_of(*this, each) == corps; }))
            labels.push_back(scenario.formations[corps].label);
    }
    return labels.empty() ? "" : ", with " + listed(labels);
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

std::string points_text(double points) {
    return fmt::format("{:g} point{}", points, points == 1 ? "" : "s");
}

std::string release_text(const Scenario& scenario, const Reserve& reserve) {
    if (reserve.waits_for_a_six()) return "Held until the army's first-player die shows a 6.";
    std::vector<std::string> ways;
    if (reserve.until > 0) ways.push_back(fmt::format("{:02}:00", scenario.hour_of(reserve.until)));
    if (reserve.enemy_within > 0) ways.push_back("the enemy is within " + counted(reserve.enemy_within, "area"));
    for (const goals::Trigger* trigger : triggers_that_release(scenario, reserve))
        ways.push_back(fmt::format("the rule “{}” frees it", trigger->words->name));
    if (reserve.price == 0) ways.emplace_back("it is committed");
    if (reserve.price > 0) ways.push_back("it is committed for " + points_text(reserve.price.value_or(0)));
    return ways.empty() ? "Held in reserve." : fmt::format("Held until {}.", fmt::join(ways, ", or until "));
}

std::string step_text(const Step& step) {
    return fmt::format("{}-{}", step.sp, step.morale);
}

}  // namespace vedette::area

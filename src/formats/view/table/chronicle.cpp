#include <fmt/format.h>

#include "formats/table.hpp"

namespace vedette::table {
namespace {

/// A place is a square of the table, this many inches across.
constexpr int square_inches = 6;
constexpr int squares_in_a_row = 10'000;

struct EventCounter {
    const Position& before;
    const Position& after;
    /// The units, where and as strong as the events so far have left them.
    decltype(Position::units) units;
    Chronicle& chronicle;

    [[nodiscard]] int place_of(UnitId id) const {
        const bool arrived = !before.on_table.has(id) && after.on_table.has(id);
        const Point at = (arrived ? after.units : units)[id].stand.pose.at;
        const auto square = [](double inches) { return std::max(0, static_cast<int>(inches / square_inches)); };
        return (square(at.y) * squares_in_a_row) + square(at.x);
    }

    void operator()(const Moved& event) {
        for (const Leg& leg : event.legs) units[leg.unit].stand = leg.to;
    }
    void operator()(const Fired& event) const {
        chronicle.fight(place_of(event.target));
        chronicle.cite(event.shot.doubled ? rule::ice_artillery : rule::fire);
        chronicle.cite_terms(event.shot.dice);
        chronicle.cite_terms(event.shot.needs);
    }
    void operator()(const Fought& event) const {
        chronicle.fight(place_of(event.leads[1]));
        for (const Tally& factors : event.factors) chronicle.cite_terms(factors);
    }
    void operator()(const MoraleTested& event) const {
        chronicle.cite(event.softened ? rule::ice_morale : rule::morale);
        chronicle.cite_terms(event.factors);
    }
    void operator()(const FiguresLost& event) {
        units[event.unit].figures = event.left;
        chronicle.lose(static_cast<int>(event.unit), place_of(event.unit), event.lost);
    }
    void operator()(const Noted& event) const {
        if (event.note != Note::destroyed && event.note != Note::surrenders && event.note != Note::driven_off) return;
        const UnitId unit = event.about.unit;
        chronicle.lose(static_cast<int>(unit), place_of(unit), units[unit].figures);
        chronicle.units[static_cast<int>(unit)].destroyed = true;
    }
    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void Format::chronicle(const Scenario& /*scenario*/, const Position& before, const Position& after,
                       const Events<Event>& events, Chronicle& chronicle) {
    EventCounter counter{before, after, before.units, chronicle};
    for (const auto& told : events) std::visit(counter, told.event);
}

std::string Format::ending(const Scenario& /*scenario*/, const Position& /*position*/, const Result& result) {
    return result.reason;
}

Legend Format::legend(const Scenario& scenario) {
    Legend legend{.measure = "figures"};
    for (const UnitId id : scenario.units.ids()) {
        const UnitSetUp& unit = scenario.units[id];
        legend.units[static_cast<int>(id)] = {unit.side, unit.label, unit.figures};
    }
    return legend;
}

std::string Format::place_name(const Scenario& /*scenario*/, int place) {
    return fmt::format("{},{},{}", place % squares_in_a_row * square_inches, place / squares_in_a_row * square_inches,
                       square_inches);
}

}  // namespace vedette::table

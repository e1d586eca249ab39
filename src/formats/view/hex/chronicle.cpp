#include "formats/hex.hpp"

namespace vedette::hex {
namespace {

struct EventCounter {
    const Scenario& scenario;
    /// The units, with their blocks as the events so far have left them.
    decltype(Position::units) units;
    Chronicle& chronicle;

    /// Units raised before the battle differ from game to game, so they share the number 0.
    [[nodiscard]] int number(UnitId id) const {
        return static_cast<std::size_t>(id) <= scenario.units.size() ? static_cast<int>(id) : 0;
    }

    void operator()(const Attacked& event) const {
        chronicle.fight(static_cast<int>(event.target));
        for (const Contribution& roller : event.rollers) chronicle.cite_terms(roller.dice);
    }
    void operator()(const BlocksChanged& event) {
        units[event.unit].blocks = event.blocks;
        if (event.change < 0) chronicle.lose(number(event.unit), static_cast<int>(event.hex), -event.change);
    }
    void operator()(const UnitLost& event) const {
        chronicle.lose(number(event.unit), static_cast<int>(event.hex), units[event.unit].blocks);
        chronicle.units[number(event.unit)].destroyed = true;
    }
    void operator()(const FlagsIgnored& event) const { chronicle.cite_terms(event.allowance); }
    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void Format::chronicle(const Scenario& scenario, const Position& before, const Position& /*after*/,
                       const Events<Event>& events, Chronicle& chronicle) {
    EventCounter counter{scenario, before.units, chronicle};
    for (const auto& told : events) std::visit(counter, told.event);
}

std::string Format::ending(const Scenario& /*scenario*/, const Position& position, const Result& result) {
    return position.ending && position.ending->how == Victory::banners ? "enough banners" : result.reason;
}

Legend Format::legend(const Scenario& scenario) {
    Legend legend{.measure = "blocks"};
    const auto& types = scenario.charts.unit_types;
    int number = 0;
    for (const UnitSetUp& unit : scenario.units)
        legend.units[++number] = {
            unit.side, types[unit.type].label + (unit.hex == Hex::off ? " in reserve" : " at " + name_of(unit.hex)),
            unit.blocks};
    if (scenario.muster && scenario.muster->raises)
        legend.units[0] = {scenario.muster->side, "Any " + types[*scenario.muster->raises].label + " raised", 0};
    return legend;
}

std::string Format::place_name(const Scenario& /*scenario*/, int place) {
    return name_of(static_cast<Hex>(place));
}

}  // namespace vedette::hex

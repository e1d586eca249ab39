#include "formats/area.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

struct EventCounter {
    const Scenario& scenario;
    /// The pieces, with their steps as the events so far have left them.
    decltype(Position::counters) counters;
    Chronicle& chronicle;

    void operator()(const Attacked& event) const {
        if (event.role == Role::attacker) chronicle.fight(static_cast<int>(event.to));
        chronicle.cite_terms(event.pool.strength);
        chronicle.cite_terms(event.pool.modifier);
    }
    void operator()(const StepChanged& event) {
        counters[event.unit].step = event.step;
        if (!event.regained) chronicle.lose(static_cast<int>(event.unit), static_cast<int>(event.area), 1);
    }
    void operator()(const PieceLost& event) const {
        const auto steps = static_cast<int>(scenario.pieces[event.piece].track.size());
        if (steps == 0) return;
        const auto unit = static_cast<int>(event.piece);
        chronicle.lose(unit, static_cast<int>(event.area), steps - counters[event.piece].step);
        chronicle.units[unit].destroyed = true;
    }
    void operator()(const Tested& event) const { chronicle.cite_terms(event.morale); }
    void operator()(const ActivationRolled& event) const {
        chronicle.cite(event.go.stalls ? rule::stall : rule::activation);
    }
    void operator()(const Activated& event) const {
        if (!event.divisions.empty()) chronicle.cite(rule::by_division);
    }
    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void Format::chronicle(const Scenario& scenario, const Position& before, const Position& /*after*/,
                       const Events<Event>& events, Chronicle& chronicle) {
    EventCounter counter{scenario, before.counters, chronicle};
    for (const auto& told : events) std::visit(counter, told.event);
}

std::string Format::ending(const Scenario& scenario, const Position& position, const Result& result) {
    const Battle battle{scenario, position};

    if (!position.ended || sudden_result(battle)) return result.reason;
    return scenario.victory.levels[scenario.victory.level_of(score_of(battle))].label;
}

Legend Format::legend(const Scenario& scenario) {
    Legend legend{.measure = "steps"};
    const Position start = Rules::set_up(scenario);
    for (const Piece id : scenario.combat_units - scenario.markers) {
        const PieceSetUp& piece = scenario.pieces[id];
        legend.units[static_cast<int>(id)] = {piece.side, piece.label,
                                              static_cast<int>(piece.track.size()) - start.counters[id].step};
    }
    return legend;
}

std::string Format::place_name(const Scenario& scenario, int place) {
    const auto area = static_cast<Area>(place);
    return area == Area::none ? "off" : scenario.map.areas[area].name;
}

}  // namespace vedette::area

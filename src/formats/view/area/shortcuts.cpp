// The orders that save presses.
#include <fmt/format.h>

#include <algorithm>

#include "formats/area.hpp"
#include "formats/view/area/parts.hpp"
#include "rules/area/concerned.hpp"
#include "rules/area/marching.hpp"
#include "rules/area/shortcuts.hpp"

namespace vedette::area {
namespace {

Actions offered_in(const Battle& battle, const Position& position) {
    Actions offered;
    Rules::offer(battle.scenario, position, offered);
    return offered;
}

/// Those that are somewhere else afterwards.
Pieces shifted(const Phrases& say, const Position& after) {
    return (say.position.force.pieces & after.on_map).where([&](Piece id) {
        return after.counters[id].area != say.area_of(id);
    });
}

void describe_following(const Phrases& say, const Position& after, Offer& offer) {
    offer.label = offered_in(say, after).size() > 1 ? "End movement" : "End activation";
    const Pieces riders = shifted(say, after);
    if (riders.size() > 1) offer.note = "The leaders follow.";
    if (riders.size() == 1)
        offer.note =
            fmt::format("{} follows to {}.", say.name(riders.first()), say.id(after.counters[riders.first()].area));
}

void describe_march(const Phrases& say, const Action& action, const Position& after, Offer& offer) {
    const Pieces moving = shifted(say, after);
    const Pieces staying = marchers(say, action) - moving;
    offer.note = staying.empty() ? "" : fmt::format("No nearer this hour: {}.", say.names(staying));
    if (moving.any([&](Piece id) { return after.counters[id].area != action.to; }))
        offer.note = "Each unit goes as far as it can this hour." + (staying.empty() ? "" : " " + offer.note);
}

}  // namespace

void describe_moves(const Phrases& say, const Action& action, Offer& offer) {
    const Position after = tried(say, action).position;
    action.verb == Verb::follow ? describe_following(say, after, offer) : describe_march(say, action, after, offer);
    offer.details.add("legs", list_of(shifted(say, after), [&](Piece id) -> JsonObject {
                          return {{"piece", say.piece(id).name}, {"to", say.id(after.counters[id].area)}};
                      }));
}

std::vector<Offer> Format::shortcuts(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    const Viewer viewer = knowledge.viewer;
    std::vector<Offer> offers;
    const auto add = [&](const Knowledge& known, const Action& action) {
        offers.push_back(offer(scenario, info, known, action));
    };
    const Segment segment = segment_in_hand(say);
    const bool shared = !delegated(say, say.position.force.pieces).empty();
    const auto is_a_generals = [&](const Action& action) {
        return delegated(say, concerned(say, action)) == concerned(say, action);
    };
    const bool only_generals_left =
        decisions::in_hand<ChooseForce>(say) && std::ranges::all_of(offered_in(say, say.position), is_a_generals);
    if ((shared || only_generals_left) && !bar_to_delegation(say, {Verb::proceed})) add(knowledge, {Verb::proceed});
    // To pass over a segment would rob the generals of their part in it.
    if (shared || segment == Segment::none) return offers;

    if (const Foreseen moving = passed_on_to(say, Segment::movement); segment < Segment::movement && !moving.refusal) {
        const Knowledge then{moving.position, viewer};
        for (const Action& action : offered_in(say, moving.position)) {
            if (action.verb != Verb::done) add(then, action);
        }
    }
    const Foreseen assaulting = passed_on_to(say, Segment::assaults);
    if (assaulting.refusal) return offers;
    const Knowledge then{assaulting.position, viewer};
    // Where a stack can still charge or fire on its target, a press on it means that.
    const Actions first = offered_in(say, say.position);
    const auto may_strike_first = [&](const Action& assault) {
        return std::ranges::any_of(first, [&](const Action& action) {
            return (action.verb == Verb::charge || action.verb == Verb::bombard) && action.to == assault.to &&
                   concerned(say, action).meets(say.pieces_in(assault.from));
        });
    };
    for (Action action : offered_in(say, assaulting.position)) {
        if (action.verb != Verb::assault || may_strike_first(action)) continue;
        if (segment < Segment::assaults) add(then, action);
        action.verb = Verb::assault_all;
        add(then, action);
    }
    if (segment < Segment::assaults) add(knowledge, {Verb::follow});
    return offers;
}

}  // namespace vedette::area

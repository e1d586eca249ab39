#pragma once

#include "companion/answer.hpp"
#include "companion/area/features.hpp"
#include "companion/area/stage.hpp"
#include "companion/kit.hpp"
#include "formats/area.hpp"

namespace vedette::area {

using companion::Answer, companion::Asked;

/// An assault, a charge and a bombardment.
std::vector<companion::Question> combat_questions(const Scenario& scenario, const ScenarioInfo& info);
/// Activation, halving, the extra step, stacking and fire on bridges.
std::vector<companion::Question> refit_questions(const Scenario& scenario, const ScenarioInfo& info);
companion::Question victory_question(const Scenario& scenario, const ScenarioInfo& info);

companion::Sheets sheets_for(const vedette::Scenario& opened);

/// For a list of things with a `name`.
template <class Entry>
std::vector<companion::Choice> choices_from(const std::vector<Entry>& entries) {
    std::vector<companion::Choice> choices;
    choices.reserve(entries.size());
    for (const Entry& entry : entries) choices.push_back({entry.name, companion::spaced(entry.name)});
    return choices;
}

/// Whether it is what the enemy pays to commit a reserve.
inline bool is_a_price(const goals::Goal& goal) {
    return !goal.words->authored && goal.gained == goals::Moment::triggered;
}

std::string labels_of(const Scenario& scenario, const Pieces& pieces);

/// Whether it is the refit's own table, of Wings and divisions.
bool goes_by_wings(const std::array<Go, 6>& table);
std::string go_label(const Go& go, bool wings);

companion::Key side_key(const ScenarioInfo& info, std::string label, Side fallback);
/// Such as "French victory from 10, Draw above 0 and Russian victory below that."
std::string levels_text(const goals::Victory& victory);

// combat.cpp: each counts, gives the odds of, and if asked rolls the combat that is set out on the stage.

void answer_assault(Stage& stage, const companion::Asked& asked, companion::Answer& answer);
void answer_charge(Stage& stage, const companion::Asked& asked, companion::Answer& answer);
void answer_bombardment(Stage& stage, const companion::Asked& asked, companion::Answer& answer);

}  // namespace vedette::area

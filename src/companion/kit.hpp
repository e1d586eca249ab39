#pragma once

#include <string>
#include <vector>

#include "companion/question.hpp"
#include "game/scenario_of.hpp"

namespace vedette::companion {

/// A table on the reference sheet. With no head it is a list of headings and what is said of each.
struct Panel {
    std::string title;
    /// Whether its figures are our reconstruction.
    bool reconstructed = false;
    std::vector<std::string> head{};
    std::vector<std::vector<std::string>> rows{};
    /// It needs the whole width of the page.
    bool wide = false;
};

struct Listed {
    std::string label;
    std::string detail;
    /// A box for each, to be struck off in turn.
    std::vector<std::string> steps{};
    /// How many of the last boxes are set apart.
    int marked = 0;
};

struct Group {
    Side side;
    std::string label;
    std::vector<Listed> units{};
};

struct Sheets {
    std::vector<Panel> reference;
    std::vector<Group> commands;
    /// How to read the boxes.
    std::string legend;
    /// What the deployment map cannot show, in sentences to go under it.
    std::vector<std::string> setting_up{};
};

/// What the companion has for one ruleset. The questions refer to the scenario, which must outlive them.
struct Kit {
    const char* ruleset;
    const char* usual_scenario;
    std::vector<Question> (*questions)(const Scenario& scenario);
    /// What the page's editors need besides the questions. May be null.
    JsonObject (*describe_armies)(const Scenario& scenario);
    Sheets (*sheets)(const Scenario& scenario);
};

Kit hex_kit();
Kit area_kit();
Kit table_kit();

/// The scenario must be of that format's ruleset.
template <class Format>
const typename Format::Rules::Scenario& battle_of(const Scenario& scenario) {
    // NOLINTNEXTLINE(*-static-cast-downcast): the kit was chosen by the scenario's ruleset
    return static_cast<const ScenarioOf<Format>&>(scenario).battle;
}

}  // namespace vedette::companion

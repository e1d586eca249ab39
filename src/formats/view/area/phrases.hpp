#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario_info.hpp"
#include "rules/area/battle.hpp"

/// The words that the board, the prompts, the offers and the log share.
namespace vedette::area {

inline constexpr Table<Phase, std::string_view, 9> phase_names{{"set-up", "reinforcements", "activation", "charges",
                                                                "assignments", "bombardment", "movement", "assaults",
                                                                "end-phase"}};
inline constexpr Table<Fight, std::string_view, 6> fight_names{
    {"none", "assault", "charge", "countercharge", "pursuit", "bombardment"}};

struct Phrases : Battle {
    const ScenarioInfo& info;

    /// "the Russians".
    [[nodiscard]] std::string army(Side side) const;
    [[nodiscard]] std::string name(Piece id) const;
    [[nodiscard]] std::string name(Piece id, bool nameless) const;
    /// As an order would put it: "Nansouty's heavy cavalry, 2 batteries and Grouchy".
    [[nodiscard]] std::string names(const Pieces& pieces) const;
    /// "048 (Posthenen)".
    [[nodiscard]] std::string place(Area area) const;
    [[nodiscard]] std::string places(const Areas& areas) const;
    /// The formation, division or area that an action names.
    [[nodiscard]] std::string group(const Action& action) const;
    /// ", with VII Corps and VIII Corps", for those of a wing that are in the force. Blank if none is.
    [[nodiscard]] std::string with_corps(Formation wing, const Pieces& force) const;
    [[nodiscard]] std::string time_of(int turn) const;

    /// As the client knows them.
    [[nodiscard]] std::string id(Area area) const { return area == Area::none ? "off" : ground(area).name; }
    [[nodiscard]] std::vector<std::string> ids(const Pieces& pieces) const;
    [[nodiscard]] std::vector<std::string> ids(const Areas& areas) const;
};

/// "2 divisions", "nothing".
std::string go_text(const Go& go);
/// "4 points".
std::string points_text(double points);
/// "Held until 08:00, or until the enemy is within 2 areas."
std::string release_text(const Scenario& scenario, const Reserve& reserve);
/// "11-5".
std::string step_text(const Step& step);

}  // namespace vedette::area

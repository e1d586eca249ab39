#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "bots/area/atlas.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::drills {

inline constexpr Side french = Side::first;
inline constexpr Side russian = Side::second;

Scenario built_in(const std::string& id);

/// What the recruit would do. Throws if that is not on offer.
Action recruit_choice(const Scenario& scenario, const recruit::Atlas& atlas, const Position& position,
                      const Actions& offered);

/// A set position on a built-in scenario's map, under its victory conditions, with only the pieces named.
class Drill {
public:
    explicit Drill(const std::string& id);

    void put(std::string_view area, std::initializer_list<std::string_view> pieces);
    /// Leaves the unit its last step. It must not have been put on the map yet.
    void wear_down(std::string_view unit);
    /// Activates that formation, or stack, with no roll.
    void activate(std::string_view force);
    /// Throws if an action is refused. The dice are for the last of them.
    void act(std::initializer_list<std::string_view> actions, const std::vector<int>& dice = {});

    [[nodiscard]] std::string choice() const;
    /// Has the bot make the active side's decisions up to the first with that verb, which is left unmade, or else
    /// to the end of the activation.
    std::vector<std::string> play_until(Verb verb = Verb::activate);

    [[nodiscard]] Piece piece(std::string_view name) const;
    [[nodiscard]] Area area(std::string_view name) const;
    [[nodiscard]] std::string where(std::string_view name) const;

    Scenario scenario;
    Position position;
    std::string bot = "recruit";
    double effort = 1;

private:
    Chance chance_{Key::from_seed(1)};
    Actions offered_;
};

}  // namespace vedette::area::drills

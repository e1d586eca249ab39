#pragma once

#include <optional>

#include "bots/area/atlas.hpp"
#include "rules/area/action.hpp"

namespace vedette::area::recruit {

enum class Posture : std::uint8_t { attack, hold, withdraw };

/// Some combat units taken together.
struct Body {
    float foot = 0;
    float horse = 0;
    float guns = 0;
    /// The steps that they have left, and what it would cost to lose them all.
    int steps = 0;
    float worth = 0;
    /// What the next hit would cost, if a long unit must take it; else 0.
    float long_step = 0;
    int longs = 0;

    [[nodiscard]] float troops() const { return foot + horse; }
    [[nodiscard]] float sp() const { return foot + horse + guns; }
    [[nodiscard]] float per_hit() const { return long_step > 0 ? long_step : worth / std::max(1, steps); }
    Body operator+(const Body& other) const;
};

/// Where a march may lead.
enum class Goal : std::uint8_t { prize, enemy, safety, permitted };

/// What one decision needs to know. The costlier parts are worked out when first asked for.
class Outlook : public Battle {
public:
    /// `copy` is the bot's own copy of the position. What is tried on it is put back.
    Outlook(const Scenario& rules, const Atlas& maps, Position& copy, Side to_act);

    const Atlas& atlas;
    Position& trial;
    Side side;
    Side enemy;

    /// What it costs its owner that the unit loses a step.
    [[nodiscard]] float step_worth(Piece unit) const;
    [[nodiscard]] float leader_worth(Piece leader) const;
    [[nodiscard]] Body body_of(const Pieces& units) const;
    [[nodiscard]] float prize_at(Area area) const;
    /// The worth of a prize in contact with the area that its enemy controls, or 0.
    [[nodiscard]] float prize_beside(Area area) const;
    /// What it costs that side to be pushed out of the area.
    [[nodiscard]] float ground_worth(Area area, Side holder);

    /// Its strength over the enemy's, with reinforcements that are waiting to enter.
    [[nodiscard]] float odds();
    [[nodiscard]] Posture posture();
    /// It has the odds to attack at will and the score to win, and a prize still to take.
    [[nodiscard]] bool closing_in();
    /// From 0 on the first turn to 1 on the last.
    [[nodiscard]] float lateness() const;
    /// How much an attacker still minds his own losses; 1 for any other army.
    [[nodiscard]] float prudence();

    [[nodiscard]] const Areas& contact();
    /// Its long units that are fit to fight and not yet in contact.
    [[nodiscard]] const Pieces& reserves();
    [[nodiscard]] const Body& enemy_in(Area area);
    /// Areas to the nearest enemy unit, up to a limit beyond which it does not matter.
    [[nodiscard]] int enemy_range(Area area);
    /// `unreachable` everywhere if there is no such goal.
    [[nodiscard]] int march(Goal goal, Gait gait, Area from);
    /// The prize that one of these units is the best placed to garrison, or null.
    [[nodiscard]] const Atlas::Prize* errand_of(const Pieces& party);

private:
    [[nodiscard]] Posture judge_posture();
    [[nodiscard]] Field delays_for(Goal goal, Gait gait);
    [[nodiscard]] Field field_for(Goal goal, Gait gait);
    [[nodiscard]] Piece keeper_of(const Atlas::Prize& prize);

    std::optional<float> odds_;
    std::optional<Posture> posture_;
    std::optional<bool> closing_in_;
    std::optional<Areas> contact_;
    std::optional<Pieces> reserves_;
    std::optional<Field> ranges_;
    Table<Goal, Table<Gait, std::optional<Field>, 3>, 4> fields_;
    Areas counted_;
    Table<Area, Body, max_areas> enemies_;
    std::optional<FixedList<std::pair<Piece, const Atlas::Prize*>, max_areas>> keepers_;
};

/// The best of some choices. Ties go to the first.
template <class Choice>
struct Best {
    Choice choice;
    float worth = -1e9F;

    void consider(const Choice& other, float its_worth) {
        if (its_worth > worth) *this = {other, its_worth};
    }
};

/// The offered action of the highest worth.
template <class Worth>
Action best_of(const Actions& offered, Worth worth) {
    Best<Action> best{offered[0]};
    for (const Action& action : offered) best.consider(action, worth(action));
    return best.choice;
}

/// The worth of an action that is taken only if there is no other.
inline constexpr float never = -1e6F;

/// Stands some pieces in an area of the trial position for as long as it lives. They come from one place.
class Supposing {
public:
    Supposing(Outlook& outlook, const Pieces& pieces, Area area);
    ~Supposing();
    Supposing(const Supposing&) = delete;
    Supposing& operator=(const Supposing&) = delete;

private:
    Outlook& outlook_;
    Pieces pieces_;
    Area from_;
};

}  // namespace vedette::area::recruit

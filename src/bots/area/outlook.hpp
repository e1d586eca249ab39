#pragma once

#include <optional>
#include <vector>

#include "bots/area/reports.hpp"
#include "bots/candidate.hpp"
#include "rules/area/action.hpp"

namespace vedette::area::recruit {

enum class Posture : std::uint8_t { attack, hold, withdraw };

/// What one decision needs to know. The costlier parts are worked out when first asked for.
class Outlook : public Battle {
public:
    /// `copy` is the bot's own copy of the position. What is tried on it is put back.
    Outlook(const Scenario& rules, const Atlas& maps, Position& copy, Side to_act);

    const Atlas& atlas;
    const Weights& weight;
    Reports& reports;
    Position& trial;
    Side side;
    Side enemy;
    /// If it is set, the script leaves here what it thought of each action that it weighed.
    std::vector<Candidate<Action>>* notes = nullptr;

    /// Gives back the worth.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is often called for the note alone
    float weighed(const Action& action, float worth) const {
        if (notes != nullptr) notes->push_back({action, worth});
        return worth;
    }

    /// What it costs its owner that the unit loses a step.
    [[nodiscard]] float step_worth(Piece unit) const {
        return atlas.rung(unit, position.counters[unit_of(unit)].step).worth;
    }
    [[nodiscard]] float leader_worth(Piece leader) const;
    [[nodiscard]] Body body_of(const Pieces& units) const { return recruit::body_of(*this, atlas, units); }
    [[nodiscard]] float prize_at(Area area) const { return atlas.prize_at(area); }
    /// The worth of a prize in contact with the area that its enemy controls, or 0.
    [[nodiscard]] float prize_beside(Area area) const;
    /// What it costs that side to be pushed out of the area.
    [[nodiscard]] float ground_worth(Area area, Side holder);

    /// Its strength over the enemy's, with reinforcements that are waiting to enter.
    [[nodiscard]] float odds();
    [[nodiscard]] Posture posture() {
        if (!posture_) posture_ = judge_posture();
        return *posture_;
    }
    /// It has the odds to attack at will and a prize still to take, and it has the score to win or nothing better to
    /// do.
    [[nodiscard]] bool closing_in() {
        if (!closing_in_) closing_in_ = judge_closing_in();
        return *closing_in_;
    }
    /// From 0 on the first turn to 1 on the last.
    [[nodiscard]] float lateness() const { return lateness_; }
    /// How much an attacker still minds his own losses; 1 for any other army.
    [[nodiscard]] float prudence();

    [[nodiscard]] const Areas& contact() const { return reports.contact(); }
    /// Its long units that are fit to fight and not yet in contact.
    [[nodiscard]] const Pieces& reserves();
    [[nodiscard]] const Body& enemy_in(Area area) const { return reports.enemy_in(area); }
    /// Its own units there, as they stood when the decision came up.
    [[nodiscard]] const Body& friends_in(Area area);
    [[nodiscard]] int enemy_range(Area area) const { return reports.enemy_range(area); }
    [[nodiscard]] int march(Goal goal, Gait gait, Area from) { return reports.marches(*this, atlas, goal, gait)[from]; }
    /// The prize that one of these units is the best placed to garrison, or null.
    [[nodiscard]] const Atlas::Prize* errand_of(const Pieces& party);

private:
    [[nodiscard]] Posture judge_posture();
    [[nodiscard]] bool judge_closing_in();
    [[nodiscard]] Piece keeper_of(const Atlas::Prize& prize);

    float lateness_;
    std::optional<float> odds_;
    std::optional<Posture> posture_;
    std::optional<bool> closing_in_;
    std::optional<Pieces> reserves_;
    /// Each area's place in `friends_`, counted from 1, once it has been asked about.
    Table<Area, std::uint16_t, max_areas> counted_;
    FixedList<Body, max_areas> friends_;
    std::optional<FixedList<std::pair<Piece, const Atlas::Prize*>, max_areas>> keepers_;
};

/// In strength points, with reinforcements that are waiting to enter.
float army_strength(const Battle& battle, Side side);
/// The areas beside this one into which that side could fall back at no cost, if they have room.
Areas ways_out(const Battle& battle, Area area, Side side);

inline bool is_march(Verb verb) {
    return verb == Verb::move || verb == Verb::move_stack || verb == Verb::move_division;
}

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
Action best_of(const Outlook& outlook, const Actions& offered, Worth worth) {
    Best<Action> best{offered[0]};
    for (const Action& action : offered) best.consider(action, outlook.weighed(action, worth(action)));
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
    Area to_;
};

}  // namespace vedette::area::recruit

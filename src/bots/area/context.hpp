#pragma once

#include <optional>
#include <vector>

#include "bots/area/enemy_cache.hpp"
#include "bots/area/plan.hpp"
#include "bots/candidate.hpp"
#include "rules/area/action.hpp"

namespace vedette::area::recruit {

/// What one piece is to do.
struct Duty : Mission {
    /// It is part of the main effort, as is any attack that a player has ordered.
    bool presses = false;
    /// A player gave it, so nothing else in the battle may draw the piece away.
    bool delegated = false;

    /// It is to start no fight. A beaten army may have to cut its way out.
    [[nodiscard]] bool avoids_battle() const { return task == Task::reserve || (task == Task::withdraw && delegated); }
};

/// What one decision needs to know. The costlier parts are worked out when first asked for.
class Context : public Battle {
public:
    /// `copy` is the bot's own copy of the position. What is tried on it is put back. The plan in `memory` is
    /// brought up to date.
    Context(const Scenario& rules, const MapCache& cache, Position& copy, Side to_act, Memory& memory);

    const MapCache& map_cache;
    const Weights& weight;
    EnemyCache& enemy_cache;
    Position& trial;
    Side side;
    Side enemy;
    Plan plan;
    /// If it is set, the script leaves here what it thought of each action that it weighed.
    std::vector<Candidate<Action>>* notes = nullptr;

    /// Adds that to the notes, if any, and returns the worth.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is often called for the note alone
    float weighed(const Action& action, float worth) const {
        if (notes != nullptr) notes->push_back({action, worth});
        return worth;
    }

    /// What it costs its owner that the unit loses a step.
    [[nodiscard]] float step_worth(Piece unit) const {
        return map_cache.at_step(unit, position.counters[unit_of(unit)].step).worth;
    }
    [[nodiscard]] float leader_worth(Piece leader) const;
    [[nodiscard]] Group group_of(const Pieces& units) const { return recruit::group_of(*this, map_cache, units); }
    [[nodiscard]] float prize_at(Area area) const { return map_cache.prize_at(area); }
    /// The worth of a prize in contact with the area that its enemy controls, or 0.
    [[nodiscard]] float prize_beside(Area area) const;
    /// What it costs the holder to be pushed out of the area, as troops with that duty see it.
    [[nodiscard]] float ground_worth(Area area, Side holder, const Duty& duty) const;

    /// Of one of its own pieces: what a player has told its general, or else what the plan tells its formation.
    [[nodiscard]] Duty duty_of(Piece piece) const;
    [[nodiscard]] Task task_of(Piece piece) const { return duty_of(piece).task; }
    /// The factor on the worth of fire at that area.
    [[nodiscard]] float fire_priority(Area target) const { return target == plan.blow ? weight.fire_at_the_blow : 1; }
    /// From 0 on the first turn to 1 on the last.
    [[nodiscard]] float lateness() const { return lateness_; }
    /// How much an attacker still minds his own losses; 1 for any other army.
    [[nodiscard]] float loss_aversion(const Duty& duty) const;

    [[nodiscard]] const Areas& contact() const { return enemy_cache.contact(); }
    /// Its long units that are fit to fight and not yet in contact.
    [[nodiscard]] const Pieces& reserves();
    [[nodiscard]] const Group& enemy_in(Area area) const { return enemy_cache.enemy_in(area); }
    /// Its own units there, as they stood when the decision came up.
    [[nodiscard]] const Group& friends_in(Area area);
    [[nodiscard]] int enemy_range(Area area) const { return enemy_cache.enemy_range(area); }
    [[nodiscard]] int march(Goal goal, Gait gait, Area from) {
        return enemy_cache.marches(*this, map_cache, goal, gait)[from];
    }
    [[nodiscard]] int march(Area place, Gait gait, Area from) {
        return enemy_cache.marches(*this, map_cache, place, gait)[from];
    }
    /// From 0 to 1: how likely it is that guns there will have the enemy beside them.
    [[nodiscard]] float exposure(Area area) const;
    /// The party's going there would leave guns near the enemy with no troops, in either area.
    [[nodiscard]] bool strands_guns(const Pieces& party, Area to) const;
    /// It has lost half its steps, or is a small counter.
    [[nodiscard]] bool is_worn(Piece unit) const {
        return !is_long(unit) || 2 * steps_left(unit) <= static_cast<int>(piece(unit).track.size());
    }
    /// The unit that is to garrison the prize in that area, or to relieve its garrison. `none` if there is no need.
    [[nodiscard]] Piece sent_to(Area prize);
    /// The prize that one of these units is sent to, or null.
    [[nodiscard]] const MapCache::Prize* prize_to_garrison(const Pieces& party);

private:
    using Garrisons = FixedList<std::pair<Piece, const MapCache::Prize*>, max_areas>;

    [[nodiscard]] const Garrisons& garrisons();
    [[nodiscard]] Piece garrison_for(const MapCache::Prize& prize);

    float lateness_;
    std::optional<Pieces> reserves_;
    /// Each area's place in `friends_`, counted from 1, once it has been asked about.
    Table<Area, std::uint16_t, max_areas> counted_;
    FixedList<Group, max_areas> friends_;
    std::optional<Garrisons> garrisons_;
};

/// In strength points, with reinforcements that are waiting to enter.
float army_strength(const Battle& battle, Side side);
/// The areas beside this one into which that side could fall back at no cost, if they have room.
Areas ways_out(const Battle& battle, Area area, Side side);

inline bool is_march(Verb verb) {
    return verb == Verb::move || verb == Verb::move_stack || verb == Verb::move_division;
}

/// The offered action of the highest worth.
template <class Worth>
Action best_of(const Context& context, const Actions& offered, Worth worth) {
    Best<Action> best{offered[0]};
    for (const Action& action : offered) best.consider(action, context.weighed(action, worth(action)));
    return best.choice;
}

/// The worth of an action that is taken only if there is no other.
inline constexpr float never = -1e6F;

/// Moves some pieces of the trial position, all from one place, to an area. Its destructor puts them back.
class TrialMove {
public:
    TrialMove(Context& context, const Pieces& pieces, Area area);
    ~TrialMove();
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;

private:
    Context& context_;
    Pieces pieces_;
    Area from_;
    Area to_;
};

}  // namespace vedette::area::recruit

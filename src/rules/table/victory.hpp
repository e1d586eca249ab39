#pragma once

#include <optional>

#include "core/result.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table {

/// Infantry and cavalry this near an objective lay claim to it.
inline constexpr double takes_within = 6;

/// The units that are destroyed or routing, and how many of them break the army.
Units casualties(const Battle& battle, Side side);
int breaking_point(const Battle& battle, Side side);

/// A side's points, by their cause.
struct Points {
    int objectives = 0;
    int units = 0;
    int leaders = 0;
    int award = 0;
    int exits = 0;
    int denials = 0;

    [[nodiscard]] int total() const { return objectives + units + leaders + award + exits + denials; }
};

/// What a unit gives the enemy while it is destroyed or routing.
int points_for(const Battle& battle, UnitId lost);
bool is_earned(const Battle& battle, Side side, const Denial& denial);
Points points_of(const Battle& battle, Side side);
/// The first side's points less the second's.
int lead_of(const Battle& battle);

/// At the end of a turn, each marks those that have reached their breaking point.
void break_divisions(Play& play);
void break_armies(Play& play);
/// As the battle opens, troops take only the objectives that nobody holds.
enum class Review : std::uint8_t { all, unheld };
void review_objectives(Play& play, Review review = Review::all);

std::optional<Result> result_of(const Battle& battle);

}  // namespace vedette::table

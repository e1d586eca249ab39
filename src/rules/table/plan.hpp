#pragma once

#include <cstdint>

#include "rules/table/battle.hpp"

/// A unit's move by choice, step by step, and the one judge of whether it is legal and what it costs.
namespace vedette::table {

/// What an inch counts as when it is not to the unit's front, and in a move that touches slow ground.
inline constexpr double sideways_cost = 2;
inline constexpr double slow_ground_cost = 2;

enum class Manner : std::uint8_t { go, wheel, about_face, change };

struct Stride {
    Manner manner = Manner::go;
    Stand to;
};

enum class Gait : std::uint8_t { normal, doubling, marching };

class Plan {
public:
    Plan(const Battle& battle, UnitId id, Gait pace = Gait::normal)
        : unit(id), from(battle.stand(id)), gait(pace), scenario_(&battle.scenario) {}

    UnitId unit;
    Stand from;
    Gait gait;
    FixedList<Stride, 20> strides;

    [[nodiscard]] const Stand& end() const { return strides.empty() ? from : strides.back().to; }
    [[nodiscard]] Point at() const { return end().pose.at; }
    [[nodiscard]] Shape end_shape() const { return footprint(*scenario_, unit, end()); }
    [[nodiscard]] Patch end_patch() const { return patch_of(*scenario_, unit, end()); }
    [[nodiscard]] bool full() const { return strides.size() + 4 > decltype(strides)::capacity; }
    [[nodiscard]] bool changes() const;

    /// Inches a turn in that formation. On a tactical march the caller keeps count, and this is the longest possible.
    [[nodiscard]] double rate(Formation formation) const;
    /// The share of the turn that one stride takes over open ground, and that they all do.
    [[nodiscard]] double cost(const Stand& before, const Stride& stride) const;
    [[nodiscard]] double cost() const;
    [[nodiscard]] double inches() const;

    /// Each does nothing if there is nothing to do.
    void go(Point to);
    void wheel(int facing);
    void about_face();
    void change(const Stand& to);
    /// Wheels, after facing about if that is quicker.
    void turn(int facing);
    /// Cuts it off after so many inches.
    void shorten(double inches);

private:
    const Scenario* scenario_;
};

struct Verdict {
    Refusal refusal;
    /// The share of the turn, with terrain.
    double cost = 0;
    bool too_far = false;
    /// It is refused, or jostles a friend, before it has gone anywhere, so a shorter move would do no better.
    bool stuck = false;
    bool fords = false;
    bool on_ice = false;
    bool off_road = false;
    /// Friends whom it passes through to the disorder of both.
    Units jostled;
};

/// `others` are the units to be reckoned with: those that its side knows of, or all.
Verdict judge(const Battle& battle, const Plan& plan, const Units& others);

/// Whether judge() would allow it. It is quicker where most plans fail for want of room.
bool is_legal(const Battle& battle, const Plan& plan, const Units& others);

/// Why the unit can make no move by choice now.
Refusal bar_to_moving(const Battle& battle, UnitId unit);
Refusal bar_to_doubling(const Battle& battle, UnitId unit);

}  // namespace vedette::table

#pragma once

#include <algorithm>

#include "core/play.hpp"
#include "rules/table/combat_charts.hpp"
#include "rules/table/events.hpp"
#include "rules/table/position.hpp"
#include "rules/table/rule_ids.hpp"

namespace vedette::table {

/// Only a charge or a pursuit comes nearer an enemy than this.
inline constexpr double stand_off = 2;
/// Footprints this near count as touching.
inline constexpr double touching = 0.25;

inline constexpr Refusal off_the_table{rule::table_edge, "that point is off the table"};

/// A position with its scenario, to ask questions of.
struct Battle {
    const Scenario& scenario;
    const Position& position;
    /// Whether open-ended decisions offer some useful orders, as well as `done`.
    bool suggests = true;

    [[nodiscard]] bool over() const { return position.ending != Ending::none; }
    [[nodiscard]] Side active() const { return position.turn.active; }
    [[nodiscard]] const Ground& ground() const { return scenario.ground; }
    [[nodiscard]] const CombatCharts& charts() const { return *scenario.charts; }
    [[nodiscard]] const Staff& staff(Side side) const { return position.staffs[side]; }

    [[nodiscard]] const Unit& unit(UnitId id) const { return position.units[id]; }
    [[nodiscard]] const UnitSetUp& set_up(UnitId id) const { return scenario.units[id]; }
    [[nodiscard]] const TroopType& type(UnitId id) const { return scenario.type_of(id); }
    [[nodiscard]] Side side_of(UnitId id) const { return set_up(id).side; }
    [[nodiscard]] bool is(UnitId id, Arm arm) const { return scenario.of_arm[arm].has(id); }
    [[nodiscard]] bool is(UnitId id, Formation formation) const { return stand(id).formation == formation; }
    /// The rank of its class, from -1 for Raw.
    [[nodiscard]] int quality(UnitId id) const { return static_cast<int>(set_up(id).quality) - 1; }
    /// With fewer figures it is destroyed.
    [[nodiscard]] int fewest_figures(UnitId id) const { return charts().losses.fewest(set_up(id).figures); }

    [[nodiscard]] const Stand& stand(UnitId id) const { return unit(id).stand; }
    [[nodiscard]] const Pose& pose(UnitId id) const { return stand(id).pose; }
    [[nodiscard]] Shape shape(UnitId id) const { return footprint(scenario, id, stand(id)); }
    [[nodiscard]] Patch patch(UnitId id) const { return patch_of(scenario, id, stand(id)); }
    [[nodiscard]] Point centre(UnitId id) const { return (position.boxes[id].least + position.boxes[id].most) * 0.5; }
    [[nodiscard]] double between(UnitId a, UnitId b) const { return gap(shape(a), shape(b)); }

    [[nodiscard]] bool unformed(UnitId id) const { return position.unformed.has(id); }
    [[nodiscard]] bool routing(UnitId id) const { return position.routing.has(id); }
    /// Skirmishers never count as formed.
    [[nodiscard]] bool formed(UnitId id) const { return !unformed(id) && !is(id, Formation::skirmish); }
    [[nodiscard]] bool halted(UnitId id) const {
        return unit(id).halted_until >= position.turn.number || position.broken.has(set_up(id).division);
    }
    /// Held in reserve.
    [[nodiscard]] bool frozen(UnitId id) const {
        const CorpsId corps = scenario.divisions[set_up(id).division].corps;
        return position.turn.number <= scenario.corps[corps].frozen_until && !position.freed.has(corps);
    }
    [[nodiscard]] bool in_melee(UnitId id) const {
        return std::ranges::any_of(position.contacts, [&](const Clash& c) { return c.unit == id || c.target == id; });
    }
    [[nodiscard]] Cover cover(UnitId id) const {
        if (is(id, Formation::garrison)) return ground().areas[stand(id).area].cover;
        return ground().on_steep(patch(id)) ? Cover::light : Cover::none;
    }
    /// Cavalry never goes on a steep hill.
    [[nodiscard]] bool too_steep_for(UnitId id, const Shape& covered) const {
        return is(id, Arm::cavalry) && ground().on_steep(covered);
    }
    /// Whether an attacker whose front centre is there is on its flank or rear.
    [[nodiscard]] bool on_flank(UnitId id, Point attacker) const {
        return !is(id, Formation::square) && !is(id, Formation::garrison) &&
               dot(attacker - pose(id).at, heading(pose(id).facing)) < 0;
    }

    /// On the table: that side's units, the enemy's that it sees, and both together.
    [[nodiscard]] Units friends(Side side) const { return position.on_table & scenario.units_of[side]; }
    [[nodiscard]] Units foes(Side side) const { return position.on_table & staff(side).seen; }
    [[nodiscard]] Units known(Side side) const { return friends(side) | foes(side); }
    /// Whether that side sees them or not.
    [[nodiscard]] Units all_foes(Side side) const { return friends(enemy_of(side)); }
    [[nodiscard]] Units of_division(DivisionId id) const { return position.on_table & scenario.divisions[id].units; }

    /// Those that might be within so many inches of the box: a quick sieve.
    [[nodiscard]] Units around(const Box& box, double inches, const Units& among) const {
        const Units sieved = among & position.strips.near(box, inches);
        return sieved.where([&](UnitId id) { return position.boxes[id].near(box, inches); });
    }
    [[nodiscard]] Units within(const Shape& of, double inches, const Units& among) const {
        return around(Box::around(of), inches, among).where([&](UnitId id) {
            return gap_within(of, shape(id), inches);
        });
    }
    [[nodiscard]] Units overlapping(const Shape& with, const Units& among) const {
        return around(Box::around(with), 0, among).where([&](UnitId id) { return overlap(with, shape(id)); });
    }
    [[nodiscard]] Units within(const Patch& of, double inches, const Units& among) const {
        const Box box = of.box();
        return (among & position.strips.near(box, inches)).where([&](UnitId id) {
            return position.boxes[id].near(box, inches) && of.is_within(inches, patch(id));
        });
    }
    [[nodiscard]] Units overlapping(const Patch& with, const Units& among) const {
        const Box box = with.box();
        return (among & position.strips.near(box, 0)).where([&](UnitId id) { return overlaps(with, box, id); });
    }
    /// The first of those, or `none`.
    [[nodiscard]] UnitId first_under(const Patch& with, const Units& among) const {
        const Box box = with.box();
        for (const UnitId id : among& position.strips.near(box, 0)) {
            if (overlaps(with, box, id)) return id;
        }
        return UnitId::none;
    }
    [[nodiscard]] bool overlaps_any(const Patch& with, const Units& among) const {
        return first_under(with, among) != UnitId::none;
    }
    /// `box` is the patch's.
    [[nodiscard]] bool overlaps(const Patch& with, const Box& box, UnitId id) const {
        return position.boxes[id].near(box) && with.overlaps(patch(id));
    }
    /// As far as that side knows; or `none`.
    [[nodiscard]] UnitId garrison_in(AreaId area, Side side) const {
        const Units near = around(ground().areas[area].box, 0, known(side));
        return near.where([&](UnitId id) { return stand(id).area == area; }).first();
    }
    /// `none` if there are none. Ties go to the lowest number.
    [[nodiscard]] UnitId nearest(const Patch& to, const Units& among) const {
        const Box box = to.box();
        constexpr double close_by = 16;
        UnitId best = UnitId::none;
        // The nearest is no further off than any one's centre, so a look close by rules out most of the rest.
        Units close = among & position.strips.near(box, close_by);
        if (close.empty()) close = among;
        double squared = 4 * max_table * max_table;
        for (const UnitId id : close)
            squared = std::min(squared, dot(centre(id) - to.centre(), centre(id) - to.centre()));
        double least = std::sqrt(squared) + slack;
        for (const UnitId id : least < close_by ? close : among) {
            if (!position.boxes[id].near(box, least)) continue;
            const double inches = to.rough_gap(patch(id));
            if (inches > least + doubt) continue;
            const bool close_call = best != UnitId::none && inches > least - doubt;
            if (close_call && gap(to.shape(), shape(id)) >= gap(to.shape(), shape(best))) continue;
            best = id;
            least = inches;
        }
        return best;
    }
};

enum class Throw : std::uint8_t { turn, fire, melee, leaders, morale, charge };

/// A battle while an action is being applied to it.
struct Play : BasicPlay<Battle, Scenario, Position, Event> {
    using BasicPlay::BasicPlay;

    /// Its own side, and everyone else if the enemy sees it.
    [[nodiscard]] Audience witnesses(UnitId id) const {
        return staff(enemy_of(side_of(id))).seen.has(id) ? Audience::everyone() : Audience::only(side_of(id));
    }
    void note(Note what, UnitId id, RuleId rule, UnitId target = UnitId::none, int number = 0) const {
        tell(Noted{what, side_of(id), rule, {.unit = id, .target = target}, number}, witnesses(id));
    }

    /// Says what the next rolls are for.
    void pick_up_dice(UnitId id, Throw purpose) const {
        const std::uint64_t unit_and_turn = (position.turn.number * max_units) + static_cast<std::uint64_t>(id);
        chance.roll_for((unit_and_turn << 4U) + static_cast<unsigned>(purpose));
    }
    [[nodiscard]] int roll(Side roller, RuleId rule, int dice = 1) const {
        int sum = 0;
        for (int die = 0; die < dice; ++die) sum += chance.roll(6, roller, rule);
        return sum;
    }
    [[nodiscard]] int roll(Side roller, RuleId rule, DicePlus what) const {
        return roll(roller, rule, what.dice) + what.plus;
    }
    [[nodiscard]] std::array<int, 3> roll_three(Side roller, RuleId rule) const {
        return {roll(roller, rule), roll(roller, rule), roll(roller, rule)};
    }

    void unform(UnitId id) const {
        position.unformed.add(id);
        position.turn.stirred.add(id);
    }
    void halt(UnitId id) const { position.units[id].halted_until = position.turn.number + 1; }
};

}  // namespace vedette::table

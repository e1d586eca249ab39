#include "bots/table/stations.hpp"

#include "bots/table/estimates.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/places.hpp"

namespace vedette::table::script {
namespace {

constexpr double screen_ahead = 5;
constexpr double interval = 0.75;
/// Batteries this near one another come together.
constexpr double guns_mass_within = 40;

/// A light battalion, in a division that can spare one, while the columns are short of musket range.
UnitId screen_for(const Battle& battle, const DivisionSummary& division, const Order& order) {
    constexpr int least_battalions = 3;
    if (order.layout != Layout::columns || order.stance != Stance::advance || division.troops.size() < least_battalions)
        return UnitId::none;
    const Units light = division.troops.where(
        [&](UnitId id) { return may_take(battle.type(id), Formation::skirmish) && !is_worn(battle, id); });
    const Units out = light.where([&](UnitId id) { return battle.is(id, Formation::skirmish); });
    return (out.empty() ? light : out).first();
}

/// Whether its guns belong on its left: they join the nearest other battery, or else stay on the side where they are.
bool has_guns_on_left(const Battle& battle, const DivisionSummary& division, int facing) {
    const Units& batteries = battle.scenario.of_arm[Arm::artillery];
    const UnitId own = (division.units & batteries).first();
    if (own == UnitId::none) return false;
    const Units others = battle.around(battle.position.boxes[own], guns_mass_within,
                                       (battle.friends(battle.side_of(own)) & batteries) - division.units);
    const double aside = dot(battle.centre(own) - division.at, heading(facing + 90));
    const bool stays = others.empty() || std::abs(aside) > weight::guns_change_flank;
    const UnitId mark = stays ? own : battle.nearest(battle.patch(own), others);
    return dot(battle.centre(mark) - division.at, heading(facing + 90)) < 0;
}

/// Draws a division up on a front: a first line, supports in column behind it, and its guns on a flank.
class Drill {
public:
    Drill(const Battle& battle, const DivisionSummary& division, const Order& order, const Pose& front)
        : battle_(battle),
          front_(front),
          deployed_(order.layout == Layout::two_lines || order.layout == Layout::line || order.layout == Layout::mixed),
          across_(heading(front.facing + (has_guns_on_left(battle, division, front.facing) ? -90 : 90))) {
        const UnitId screen = screen_for(battle, division, order);
        const auto is_detached = [&](UnitId id) {
            return battle.is(id, Formation::garrison) && distance(battle.pose(id).at, front.at) > far_off;
        };
        const Units& batteries = battle.scenario.of_arm[Arm::artillery];
        form_lines(division.units - batteries - Units{screen} - division.units.where(is_detached));
        add_guns(division.units & batteries);
        if (screen != UnitId::none) add(screen, Formation::skirmish, 0, -screen_ahead);
        form_on_garrison();
    }

    [[nodiscard]] const Slots& slots() const { return slots_; }

private:
    [[nodiscard]] double width_of(const Slot& slot) const {
        return size_of(battle_.scenario, slot.unit, slot.stand.formation).width + interval;
    }

    void add(UnitId unit, Formation formation, double aside, double back) {
        const Point at = front_.at + (across_ * aside) - (heading(front_.facing) * back);
        slots_.push_back({unit, {{rounded(at), front_.facing}, formation}});
    }

    /// The freshest and foremost make the first line, as far as there is room.
    void form_lines(const Units& troops) {
        const auto precedence = [&](UnitId id) {
            const double fresh = strength_with(battle_, id, battle_.unit(id).figures) / fresh_strength(battle_, id);
            return dot(battle_.pose(id).at, heading(front_.facing)) + (weight::relief * fresh) -
                   (battle_.halted(id) ? weight::halted_behind : 0);
        };
        Lineup lineup;
        for (const UnitId id : troops) lineup.push_back(id);
        std::ranges::sort(lineup, {}, [&](UnitId id) { return std::pair(-precedence(id), id); });
        const bool has_foot = troops.meets(battle_.scenario.of_arm[Arm::infantry]);
        const bool has_fresh = troops.any([&](UnitId id) { return !is_worn(battle_, id); });
        Slots first;
        Slots second;
        for (const UnitId id : lineup) {
            const Slot slot{id, {{}, deployed_ && battle_.is(id, Arm::infantry) ? Formation::line : Formation::column}};
            const bool supports = (has_fresh && is_worn(battle_, id)) || (has_foot && battle_.is(id, Arm::cavalry));
            if (supports || (first.size() >= 2 && width_ + width_of(slot) > weight::widest_front)) {
                second.push_back({id, {{}, Formation::column}});
            } else {
                first.push_back(slot);
                width_ += width_of(slot);
            }
        }
        add_line(first, 0);
        add_line(second, weight::second_line);
    }

    /// They keep their present order from flank to flank.
    void add_line(Slots& line, double back) {
        std::ranges::sort(
            line, {}, [&](const Slot& slot) { return std::pair(dot(battle_.pose(slot.unit).at, across_), slot.unit); });
        double aside = 0;
        for (const Slot& slot : line) aside -= width_of(slot) / 2;
        for (const Slot& slot : line) {
            add(slot.unit, slot.stand.formation, aside + (width_of(slot) / 2), back);
            aside += width_of(slot);
        }
    }

    /// A little drawn back, out of the musketry.
    void add_guns(const Units& guns) {
        double aside = width_ / 2;
        for (const UnitId id : guns) {
            const double width = width_of({id, {{}, Formation::unlimbered}});
            add(id, Formation::unlimbered, aside + (width / 2), deployed_ ? weight::guns_behind : 0);
            aside += width;
        }
    }

    /// The line forms on a village that one of its battalions holds.
    void form_on_garrison() {
        const auto* garrison =
            std::ranges::find_if(slots_, [&](const Slot& slot) { return battle_.is(slot.unit, Formation::garrison); });
        if (garrison == slots_.end()) return;
        const Point shift = across_ * dot(battle_.pose(garrison->unit).at - garrison->stand.pose.at, across_);
        for (Slot& slot : slots_) slot.stand.pose.at = rounded(slot.stand.pose.at + shift);
    }

    const Battle& battle_;
    Pose front_;
    bool deployed_;
    /// Towards the flank where its guns are.
    Point across_;
    /// Of the first line.
    double width_ = 0;
    Slots slots_;
};

}  // namespace

Point present_front(const Battle& battle, const Units& troops, int facing) {
    const Point ahead = heading(facing);
    const Point middle = front_of(battle, troops).at;
    FixedList<double, max_division_size> depths;
    for (const UnitId id : troops) depths.push_back(dot(battle.pose(id).at - middle, ahead));
    std::ranges::sort(depths, std::greater());
    const std::size_t first_line = (depths.size() + 1) / 2;
    double forward = 0;
    for (const double depth : std::span(depths).first(first_line)) forward += depth / static_cast<double>(first_line);
    return middle + (ahead * forward);
}

Slots stations_of(const Battle& battle, const DivisionSummary& division) {
    const Order& order = battle.staff(battle.scenario.divisions[division.id].side).orders[division.id];
    const int facing = order.to == Pose{} ? front_of(battle, division.troops).facing : order.to.facing;
    const Point now = present_front(battle, division.troops, facing);
    const bool stands = order.to == Pose{} || order.stance == Stance::hold;
    Slots slots =
        Drill(battle, division, order, {stands ? now : towards(now, order.to.at, 2 * division.pace), facing}).slots();
    const Point going = heading(order.stance == Stance::withdraw ? facing + 180 : facing);
    std::ranges::sort(slots, {},
                      [&](const Slot& slot) { return std::pair(-dot(battle.pose(slot.unit).at, going), slot.unit); });
    return slots;
}

}  // namespace vedette::table::script

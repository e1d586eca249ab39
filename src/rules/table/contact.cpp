#include "rules/table/contact.hpp"

#include "rules/table/charges.hpp"
#include "rules/table/flight.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr double most_squaring_up = 3;
/// Left between units in contact, so that rounding does not make them overlap.
constexpr double hair = 0.02;

void strike_off(Play& play, UnitId target) {
    play.position.charges.erase_if([&](const Clash& charge) { return charge.target == target; });
}

/// A charge is the unit's whole move, however it ends.
void commit(Play& play, UnitId unit) {
    Turn& turn = play.position.turn;
    for (Units* set : {&turn.moved, &turn.stirred, &turn.silent, &turn.charged}) set->add(unit);
}

Stand along(const Battle& battle, UnitId unit, const ChargePath& path, double run) {
    return {{rounded(battle.pose(unit).at + (heading(path.facing) * std::max(0.0, run))), path.facing},
            battle.stand(unit).formation};
}

/// Flush with the side of the target that its front most nearly faces.
Stand squared_up(const Battle& battle, UnitId unit, const Stand& stand, UnitId target) {
    const Shape shape = battle.shape(target);
    const int base = battle.is(target, Formation::garrison) ? 0 : battle.pose(target).facing;
    const int edge = (normal_facing(stand.pose.facing + 180 - base + 45) / 90) % 4;
    const int facing = normal_facing(base + (90 * edge) + 180);
    const Point front = nearest_on(shape[edge], shape[(edge + 1) % 4], stand.pose.at);
    const Stand flush{{rounded(front - (heading(facing) * hair)), facing}, stand.formation};
    const Shape moved = footprint(battle.scenario, unit, flush);
    const bool easy =
        distance(centre_of(moved), centre_of(footprint(battle.scenario, unit, stand))) <= most_squaring_up &&
        !battle.ground().on_pond(moved) && !battle.too_steep_for(unit, moved);
    return easy && has_room(battle, unit, flush, battle.position.on_table) ? flush : stand;
}

/// Makes the opening wheel, if there is room for it on the spot.
void wheel_for(Play& play, UnitId unit, const ChargePath& path) {
    const Stand wheeled = along(play, unit, path, 0);
    if (has_room(play, unit, wheeled, play.position.on_table)) play.position.put(play.scenario, unit, wheeled);
}

/// For a charger whose way is blocked, or who will not close: it goes as far as it can, short of the target.
void stop_short(Play& play, UnitId unit, UnitId target, const ChargePath& path) {
    if (!path.refusal) wheel_for(play, unit, path);
    const double reach = play.type(unit).rates[play.stand(unit).formation].charge;
    const double inches = path.refusal ? std::min(reach / 2, play.between(unit, target)) : path.run;
    ride_on(play, unit, heading(play.pose(unit).facing), inches, UnitId::none, rule::charge);
}

void go_in(Play& play, UnitId unit, UnitId target, const ChargePath& path) {
    const Point from = play.pose(unit).at;
    const Stand struck = along(play, unit, path, path.run - hair);
    if (path.refusal || !has_room(play, unit, struck, play.position.on_table) ||
        play.position.contacts.size() == Clashes::capacity) {
        play.note(Note::charge_blocked, unit, rule::contact, target);
        return stop_short(play, unit, target, path);
    }
    const bool on_flank = play.on_flank(target, from);
    play.position.put(play.scenario, unit, squared_up(play, unit, struck, target));
    play.position.contacts.push_back({unit, target, on_flank});
    tell_move(play, unit, from, Going::charge, rule::contact);
}

/// The path as it is now. Its reach was checked when it was declared, and the target may have shrunk into square since.
ChargePath path_now(const Battle& battle, UnitId unit, UnitId target) {
    ChargePath path = charge_path(battle, unit, target, battle.position.on_table);
    if (path.refusal && path.run > 0 && path.run <= path.reach + most_squaring_up) path.refusal = allowed;
    return path;
}

/// Commits the charger to its path. Fording the stream unforms it.
ChargePath launch(Play& play, UnitId unit, UnitId target) {
    const ChargePath path = path_now(play, unit, target);
    commit(play, unit);
    if (path.fords && !path.refusal) play.unform(unit);
    return path;
}

}  // namespace

bool has_room(const Battle& battle, UnitId unit, const Stand& stand, const Units& others) {
    const Patch patch = patch_of(battle.scenario, unit, stand);
    return battle.ground().holds(stand.pose.at) && !battle.overlaps_any(patch, others - Units{unit}) &&
           battle.ground().area_under(patch, stand.area) == AreaId::none;
}

std::optional<Stand> half_way_to(const Battle& battle, UnitId unit, UnitId charger, const Units& others) {
    const ChargePath path = charge_path(battle, unit, charger, others);
    // It needs only half the distance, so a path that is merely too long will do.
    if (path.refusal && (path.run == 0 || path.run / 2 > path.reach)) return std::nullopt;
    const Stand stand = along(battle, unit, path, path.run / 2);
    return has_room(battle, unit, stand, others) ? std::optional(stand) : std::nullopt;
}

void ride_out(Play& play, UnitId unit, UnitId charger) {
    const Point from = play.pose(unit).at;
    commit(play, unit);
    play.note(Note::countercharges, unit, rule::countercharge, charger);
    const auto stand = half_way_to(play, unit, charger, play.position.on_table);
    if (!stand) return;
    const Stand before = play.stand(unit);
    play.position.put(play.scenario, unit, *stand);
    // If that would take it out of the charger's way, it meets him where it stands.
    if (path_now(play, charger, unit).refusal) return play.position.put(play.scenario, unit, before);
    tell_move(play, unit, from, Going::charge, rule::countercharge);
}

Quarry mark_quarry(const Battle& battle, UnitId target) {
    Quarry quarry{target, battle.stand(target)};
    for (const UnitId unit : chargers_of(battle, target)) {
        if (quarry.paths.size() < most_chargers) quarry.paths.push_back({unit, path_now(battle, unit, target)});
    }
    return quarry;
}

void follow_through(Play& play, const Quarry& quarry) {
    strike_off(play, quarry.unit);
    for (const auto& [unit, path] : quarry.paths) {
        commit(play, unit);
        if (path.refusal) continue;
        wheel_for(play, unit, path);
        const Point ahead = heading(play.pose(unit).facing);
        if (!play.is(unit, Arm::cavalry)) {
            ride_on(play, unit, ahead, path.run, UnitId::none, rule::target_gone);
            take_area(play, unit, quarry.stood.area, rule::target_gone);
            continue;
        }
        play.unform(unit);
        if (ride_on(play, unit, ahead, std::max(path.run, path.reach), quarry.unit, rule::target_gone) &&
            lose_figures(play, quarry.unit,
                         play.roll(play.side_of(unit), rule::target_gone, play.charts().flight.caught_losses),
                         Wound::combat, rule::target_gone)) {
            suffer(play, quarry.unit, Nerve::rout, unit);
        }
    }
}

void press_home(Play& play, UnitId target, UnitId met) {
    const Units chargers = chargers_of(play, target);
    strike_off(play, target);
    for (const Units& wave : {chargers & Units{met}, chargers - Units{met}}) {
        for (const UnitId unit : wave) {
            const ChargePath path = launch(play, unit, target);
            const Nerve nerve =
                unit == met || path.refusal ? Nerve::steady : test_morale(play, unit, {Trial::closing, {target}});
            if (nerve == Nerve::steady) {
                go_in(play, unit, target, path);
            } else {
                stop_short(play, unit, target, path);
                suffer(play, unit, nerve, target);
            }
        }
    }
}

void join_melee(Play& play, UnitId target) {
    const Units chargers = chargers_of(play, target);
    strike_off(play, target);
    for (const UnitId unit : chargers) go_in(play, unit, target, launch(play, unit, target));
}

bool take_area(Play& play, UnitId unit, AreaId area, RuleId rule) {
    if (area == AreaId::none || !play.is(unit, Arm::infantry) || play.in_melee(unit)) return false;
    const Stand garrison = garrison_of(play.scenario, area, play.pose(unit).facing);
    const Shape& outline = play.ground().areas[area].shape;
    if (gap(play.shape(unit), outline) > touching ||
        !play.overlapping(outline, play.position.on_table - Units{unit}).empty())
        return false;
    const Point from = play.pose(unit).at;
    play.position.put(play.scenario, unit, garrison);
    tell_move(play, unit, from, Going::move, rule);
    return true;
}

}  // namespace vedette::table

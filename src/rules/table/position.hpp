#pragma once

#include <cstdint>

#include "core/fixed_list.hpp"
#include "rules/table/pending.hpp"
#include "rules/table/strips.hpp"

namespace vedette::table {

/// `unseen` occurs only in what a side knows. The last three are announced to everyone.
enum class Status : std::uint8_t { unseen, waiting, on_table, destroyed, exited, withdrawn };

struct Unit {
    Stand stand;
    Status status = Status::unseen;
    std::uint8_t figures = 0;
    /// Lost since its last morale test or melee, this turn.
    std::uint8_t fresh = 0;
    std::uint8_t halted_until = 0;
    std::uint8_t routed_on = 0;
    std::uint8_t rallies_failed = 0;
    /// Hundredths of an inch that it has moved by choice this turn.
    std::uint16_t went = 0;
};

struct Leader {
    Point at{};
    bool present = false;
    /// The turn on which he, or his replacement, takes the field; 0 for none.
    std::uint8_t due = 0;
};

struct Sighting {
    Stand stand;
    std::uint8_t figures = 0;
    /// 0 for never.
    std::uint8_t turn = 0;
};

enum class Holder : std::uint8_t { first, second, nobody };

constexpr Holder holder_for(Side side) {
    return static_cast<Holder>(side);
}

using Holders = Table<ObjectiveId, Holder, max_objectives>;

/// How an order is going. From `held` to `reforming` are the things that stop it, the gravest first.
enum class Progress : std::uint8_t {
    under_way,
    done,
    held,
    routing,
    melee,
    broken,
    halted,
    engaged,
    enemy_in_way,
    friend_in_way,
    no_way,
    reforming,
    /// Reinforcements whose place of entry is taken.
    diverted,
    kept_off,
};

struct Report {
    Progress progress = Progress::under_way;
    /// The unit that is in the way, or is being fought.
    UnitId other = UnitId::none;

    bool operator==(const Report&) const = default;
};

struct Order {
    bool given = false;
    Pose to;
    Layout layout = Layout::columns;
    Stance stance = Stance::advance;
    /// An area that it would garrison, if another unit did not.
    AreaId denied = AreaId::none;
    Report report{};
};

/// Where its division's order is taking a unit, and how it is getting on. It is packed, since positions are much
/// copied.
struct Place {
    std::array<std::int32_t, 2> hundredths{};
    std::uint16_t facing = 0;
    Formation formation = Formation::column;
    AreaId area = AreaId::none;
    /// The nearest that it has come, in quarters of an inch and from 1; 0 before it sets out.
    std::uint16_t nearest = 0;
    /// Grows while it is hindered and comes no nearer.
    std::uint8_t stalled = 0;
    /// It is picking its way among friends.
    bool picks_way = false;
    /// It could not reach its first place, and has been given this one.
    bool second_best = false;

    [[nodiscard]] Stand stand() const {
        return {{{hundredths[0] / 100.0, hundredths[1] / 100.0}, facing}, formation, area};
    }
    void move_to(const Stand& to);
};

/// A charge, or two units in melee, the charger first.
struct Clash {
    UnitId unit = UnitId::none;
    UnitId target = UnitId::none;
    bool on_flank = false;
};

using Clashes = FixedList<Clash, max_units>;

/// What ends a run until contact. Those before `objective` are things that happen to a division.
enum class Alarm : std::uint8_t { broken, hit, near, sighted, arrived, held_up, done, objective, mist };

struct News {
    Alarm alarm = Alarm::mist;
    Divisions divisions;
    ObjectiveId objective = ObjectiveId::none;
};

/// How things stood when a side began to run until contact.
struct Watch {
    bool kept = false;
    Table<Alarm, Divisions, static_cast<std::size_t>(Alarm::objective)> divisions;
    Holders holders;
    bool mist_lifted = false;
    /// What has ended the run.
    std::optional<News> news;
};

inline constexpr std::size_t max_plots = 160;

/// All that one side keeps from the other.
struct Staff {  // NOLINT(*.Padding): grouped by meaning
    Units seen;
    Leaders leaders_seen;
    Table<UnitId, Sighting, max_units> last_seen;
    Holders believed_holder;

    Table<DivisionId, Goal, max_divisions> goals;
    Table<DivisionId, Order, max_divisions> orders;
    /// Units that have a place under those orders, and units that their division's report is about.
    Units placed;
    Table<UnitId, Place, max_units> places;
    Units reported;
    Table<UnitId, Reaction, max_units> reactions;
    /// Leaders sent somewhere by hand, who no longer follow their troops.
    Leaders posted;
    Table<LeaderId, Point, max_leaders> posts;
    /// Its player is asked about reactions, the order of melees and pursuits.
    bool asks = false;
    /// Play stops at the same decisions, so that the answers that he has set beforehand can be given.
    bool consults = false;
    Watch watch;

    /// This phase's moves, marches, charges or targets for single units, in the order given.
    FixedList<Action, max_plots> plots;
    /// The charges open to it in this phase.
    Clashes may_charge;
    /// What has been given an order in this phase, and so is offered no other.
    Divisions divisions_ordered;
    Units units_ordered;
    /// This phase has had charges, and all of them were its generals'.
    bool generals_charged = false;
};

enum class Phase : std::uint8_t { deployment, initiative, charges, movement, fire, melee, end };

/// All that is forgotten when a turn ends.
struct Turn {
    int number = 1;
    Phase phase = Phase::deployment;
    Side first = Side::first;
    Side active = Side::first;

    /// Has used up its move.
    Units moved;
    /// Has moved, changed formation, fought or been unformed afresh, and so cannot reform.
    Units stirred;
    Units doubled;
    Units marched;
    Units arrived;
    Units charged;
    Units reacted;
    /// May not fire, or not again.
    Units silent;
    Units just_unlimbered;
    Units shelled;
    Units on_ice;
    Units fought;
    /// Has lost figures to fire or melee; has lost them to anything but the ice.
    Units hurt;
    Units bled;
    /// Have gone with a tactical march.
    Leaders escorts;
};

/// A unit that left by an exit, for which the enemy has yet to withdraw one.
using Debts = FixedList<UnitId, max_units>;

enum class Ending : std::uint8_t { none, nightfall, first_broke, second_broke, both_broke, sudden };

struct Position {  // NOLINT(*.Padding): grouped by meaning
    Table<UnitId, Unit, max_units> units;
    Table<LeaderId, Leader, max_leaders> leaders;
    Table<DivisionId, LeaderId, max_divisions> leader_of;
    Units unformed;
    Units routing;
    /// Has seen a friend rout or fall since the last tests.
    Units shaken;
    Units doubled_last_turn;
    Units shelled_last_turn;
    Divisions broken;
    CorpsSet freed;
    bool mist_lifted = false;
    Holders holder;
    /// The points that each side has given away in lost leaders.
    PerSide<int> leaders_lost;
    /// Added to each side's points by an umpire.
    PerSide<int> awarded;
    /// Leaders who have been lost, though another may have taken their place.
    Leaders fallen;
    goals::Ledger ledger;
    Debts debts;

    PerSide<Staff> staffs;
    Turn turn;
    /// Charges still to be resolved, and the units in contact, oldest first.
    Clashes charges;
    Clashes contacts;
    FixedList<Pending, 24> pending;
    Ending ending = Ending::none;

    // Kept in step by put() and take_off().
    Units on_table;
    Table<UnitId, Box, max_units> boxes;
    Strips strips;
    /// Those put somewhere since the armies last looked about them, and whether that was in the mist.
    Units shifted;
    bool looked_in_mist = false;
    Table<UnitId, std::uint8_t, max_units> levels;

    /// With no rule applied. `status` is waiting or on_table.
    void put(const Scenario& scenario, UnitId id, const Stand& stand, Status status = Status::on_table);
    void take_off(UnitId id, Status status);
};

}  // namespace vedette::table

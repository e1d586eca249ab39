#include <algorithm>
#include <limits>

#include "formats/area.hpp"
#include "formats/save/ledger.hpp"
#include "formats/view/area/phrases.hpp"

namespace vedette::area {
namespace {

template <class Key, std::size_t Size>
using Names = Table<Key, std::string_view, Size>;

/// Stores a position with its pieces, areas and the rest by name. `none` is the empty name.
class PositionFields {
public:
    PositionFields(const Scenario& scenario, Position& position) : scenario_(scenario), position_(position) {}

    void store_all(const Archive& at) const {
        for (const Piece id : scenario_.pieces.ids()) store_piece(at["pieces"][scenario_.pieces[id].name], id);
        for (const Formation id : scenario_.formations.ids()) {
            store(at["leader_of"][scenario_.formations[id].name], position_.leader_of[id]);
        }
        for (const Crossing id : scenario_.map.crossings.ids()) {
            const CrossingSetUp& crossing = scenario_.map.crossings[id];
            at["damage"][crossing.name].number(position_.damage[id], 0, crossing.hits_to_destroy);
        }
        auto whole = static_cast<int>(position_.awarded);
        auto half = static_cast<int>(2 * (position_.awarded - whole));
        if (at.has("awarded", whole != 0)) at["awarded"].number(whole, -most_award, most_award);
        if (at.has("awarded_half", half != 0)) at["awarded_half"].number(half, -1, 1);
        position_.awarded = whole + (half / 2.0);
        store(at["routed"], position_.routed);
        store(at["recovered"], position_.recovered);
        store(at["assaulted_last_turn"], position_.assaulted_last_turn);
        store(at["shifted"], position_.shifted);
        store(at["squares"], position_.squares);
        store(at["overstacked"], position_.overstacked);
        for (const Side side : both_sides) {
            const Archive army = at[side == Side::first ? "first" : "second"];
            store_reserves(army, side);
            store(army["control"], position_.control[side]);
        }
        store(at, position_.delegation);
        store(at["ford"], position_.ford);
        store(at["turn"], position_.turn);
        store(at["force"], position_.force);
        store(at["combat"], position_.combat);
        store(at["retreat"], position_.retreat);
        at["pending"].list(position_.pending, [&](const Archive& item, Pending& pending) { store(item, pending); });
        goals::archive_ledger(at, scenario_.victory, position_.ledger);
        // An empty table: how the game ended follows from the goals.
        position_.ended = at.has("ending", position_.ended);
        if (position_.ended) static_cast<void>(at["ending"].has("", false));
        if (at.is_reading()) lay_out(at);
    }

private:
    static constexpr int most_in_word = std::numeric_limits<std::uint16_t>::max();

    [[nodiscard]] const auto& roster(Piece /*id*/) const { return scenario_.pieces; }
    [[nodiscard]] const auto& roster(Area /*id*/) const { return scenario_.map.areas; }
    [[nodiscard]] const auto& roster(Formation /*id*/) const { return scenario_.formations; }
    [[nodiscard]] const auto& roster(Division /*id*/) const { return scenario_.divisions; }
    [[nodiscard]] const auto& roster(Crossing /*id*/) const { return scenario_.map.crossings; }

    template <class Id>
        requires std::is_enum_v<Id>
    void store(const Archive& at, Id& id) const {
        at.id(id, roster(id));
    }

    template <class Id, std::size_t Size>
    void store(const Archive& at, IdSet<Id, Size>& ids) const {
        at.ids(ids, roster(Id{}));
    }

    /// Left out when it is `none`, as most of a counter's fields are.
    template <class Id>
    void store_if_any(const Archive& at, std::string_view key, Id& id) const {
        if (at.has(key, id != Id::none)) store(at[key], id);
    }

    void store_piece(const Archive& at, Piece id) const {
        Counter& counter = position_.counters[id];
        at["status"].name(counter.status,
                          Names<Status, 6>{{"absent", "waiting", "on-map", "lost", "left", "withdrawn"}});
        at["step"].number(counter.step, 0, static_cast<int>(scenario_.pieces[id].track.size()));
        if (at.has("replaced", counter.replaced > 0)) at["replaced"].number(counter.replaced, 0, 9);
        if (at.has("due", counter.due > 0)) at["due"].number(counter.due, 0, most_in_word);
        store_if_any(at, "formation", counter.formation);
        store_if_any(at, "area", counter.area);
        store_if_any(at, "facing", counter.facing);
        store_if_any(at, "attached_to", counter.attached_to);
        store_if_any(at, "entry", counter.entry);
        store_if_any(at, "target", counter.target);
        store_if_any(at, "shelling", counter.shelling);
    }

    /// The one that waits for a six has a key of its own, and the rest go by their names.
    void store_reserves(const Archive& army, Side side) const {
        const std::vector<Reserve>& reserves = scenario_.armies[side].reserves;
        const auto released = [&](const Reserve& reserve) { return reserve.pieces.meets(position_.released); };
        const auto by_six = std::ranges::find_if(reserves, &Reserve::waits_for_a_six);
        bool six = position_.has_thrown_a_six[side] || (by_six != reserves.end() && released(*by_six));
        army["reserve_released"].flag(six);
        if (army.is_reading()) position_.has_thrown_a_six[side] = six;
        for (const Reserve& reserve : reserves) {
            bool free = reserve.waits_for_a_six() ? six : released(reserve);
            if (!reserve.waits_for_a_six()) army["released"][scenario_.name_of(reserve)].flag(free);
            if (free) position_.released |= reserve.pieces;
        }
    }

    /// Rebuilds the index of where the pieces are, once it is safe to count their strength.
    void lay_out(const Archive& at) const {
        Table<Piece, Area, max_pieces> areas;
        for (const Piece id : scenario_.pieces.ids()) {
            Counter& counter = position_.counters[id];
            const PieceSetUp& piece = scenario_.pieces[id];
            const bool in_play = counter.status == Status::on_map || counter.status == Status::waiting;
            const bool spent = scenario_.combat_units.has(id) && counter.step == piece.track.size();
            const bool orphan =
                piece.marker_of != Piece::none && position_.counters[piece.marker_of].status != Status::on_map;
            if ((counter.status == Status::on_map) != (counter.area != Area::none) || (in_play && (spent || orphan))) {
                at["pieces"][piece.name].damaged();
            }
            areas[id] = std::exchange(counter.area, Area::none);
        }
        for (const Piece id : scenario_.pieces.ids()) {
            if (position_.counters[id].status == Status::waiting) position_.waiting.add(id);
            if (areas[id] != Area::none) position_.put(scenario_, id, areas[id]);
        }
        for (const Piece id : position_.on_map) position_.recount(scenario_, areas[id]);
    }

    /// Left out where nothing is delegated.
    void store(const Archive& at, Delegation& delegation) const {
        const auto store_missions = [&](std::string_view key, auto& missions, const auto& commands) {
            const auto given = commands.ids().where([&](auto id) { return missions[id].task != Task::none; });
            if (!at.has(key, !given.empty())) return;
            for (const auto id : commands.ids()) {
                if (!at[key].has(commands[id].name, given.has(id))) continue;
                const Archive mission = at[key][commands[id].name];
                store(mission["place"], missions[id].place);
                mission["task"].name(missions[id].task, task_names);
                if (missions[id].place == Area::none) mission.damaged();
            }
        };
        store_missions("formation_missions", delegation.formations, scenario_.formations);
        store_missions("division_missions", delegation.divisions, scenario_.divisions);
        if (at.has("overruled", !delegation.overruled.empty())) store(at["overruled"], delegation.overruled);
    }

    void store(const Archive& at, FordState& ford) const {
        at["located"].flag(ford.located);
        at["reported"].flag(ford.reported);
        at["revealed"].flag(ford.revealed);
        store(at["finder"], ford.finder);
    }

    void store(const Archive& at, Turn& turn) const {
        at["number"].number(turn.number, 1, scenario_.turns);
        at["phase"].name(turn.phase, phase_names);
        at["active"].side(turn.active);
        at["activations"].number(turn.activations, 0, std::numeric_limits<std::uint8_t>::max());
        at["scope"].name(turn.scope, Names<Scope, 3>{{"formation", "division", "stack"}});
        at["failures_in_a_row"].number(turn.failures_in_a_row, 0, 2);
        store(at["activated"], turn.activated);
        store(at["finished"], turn.finished);
        store(at["passed_initiative"], turn.passed_initiative);
        store(at["failed_initiative"], turn.failed_initiative);
        store(at["moved"], turn.moved);
        store(at["turned"], turn.turned);
        store(at["spent"], turn.spent);
        store(at["slowed"], turn.slowed);
        store(at["assigned"], turn.assigned);
        store(at["assaulted"], turn.assaulted);
        store(at["disturbed"], turn.disturbed);
        for (const Side side : both_sides) {
            const char* key = side == Side::first ? "first_consulted" : "second_consulted";
            if (at.has(key, turn.consulted[side])) at[key].flag(turn.consulted[side]);
        }
    }

    void store(const Archive& at, Force& force) const {
        store(at["formation"], force.formation);
        store(at["divisions"], force.divisions);
        store(at["pieces"], force.pieces);
        store(at["in_command"], force.in_command);
        store(at["optional"], force.optional);
        store(at["summoned"], force.summoned);
        store(at["charged"], force.charged);
        store(at["assaulted"], force.assaulted);
        store(at["assaulted_from"], force.assaulted_from);
        at["searched"].flag(force.searched);
        at["transferred"].flag(force.transferred);
        if (at.has("lent", force.lent > 0)) at["lent"].number(force.lent, 0, std::numeric_limits<std::uint8_t>::max());
        if (at.has("handed_over", force.handed_over != Segment::none))
            at["handed_over"].name(force.handed_over,
                                   Names<Segment, 4>{{"none", "preparation", "movement", "assaults"}});
    }

    void store(const Archive& at, Combat& combat) const {
        at["kind"].name(combat.kind, fight_names);
        store(at["target"], combat.target);
        store(at["lead"], combat.lead);
        store(at["start"], combat.start);
        store(at["fall_back"], combat.fall_back);
        for (const Role role : {Role::attacker, Role::defender}) {
            const Archive side = at[role_names[role]];
            Party& party = combat.parties[role];
            store(side["units"], party.units);
            store(side["leader"], party.leader);
            side["hits"].number(party.hits, 0, most_in_word);
            side["steps_lost"].number(party.steps_lost, 0, most_in_word);
            side["stance"].name(party.stance, Names<Stance, 4>{{"stands", "retreats", "driven-back", "routs"}});
        }
        store(at["joined"], combat.joined);
        at["guards_waived"].flag(combat.guards_waived);
        store(at["leaders_at_risk"], combat.leaders_at_risk);
        store(at["closing"], combat.closing);
        store(at["turning"], combat.turning);
        store(at["over_water"], combat.over_water);
    }

    void store(const Archive& at, Retreat& retreat) const {
        at["side"].side(retreat.side);
        at["how"].name(retreat.how, Names<Retreating, 4>{{"by-choice", "forced", "routed", "fleeing"}});
        store(at["units"], retreat.units);
        store(at["followers"], retreat.followers);
        store(at["barred"], retreat.barred);
        store(at["threat"], retreat.threat);
        store(at["paid"], retreat.paid);
        store(at["routers"], retreat.routers);
        store(at["shaken"], retreat.shaken);
    }

    void store(const Archive& at, Pending& pending) const {
        constexpr Names<std::size_t, std::variant_size_v<Pending>> kinds{{"deploy",
                                                                          "begin-turn",
                                                                          "roll-first-player",
                                                                          "end-turn",
                                                                          "declare-entry",
                                                                          "roll-activation",
                                                                          "stall-division",
                                                                          "next-force",
                                                                          "choose-force",
                                                                          "combine-divisions",
                                                                          "begin-activation",
                                                                          "end-activation",
                                                                          "prepare",
                                                                          "fire-guns",
                                                                          "under-fire",
                                                                          "move-pieces",
                                                                          "declare-assault",
                                                                          "withdraw",
                                                                          "exchange-fire",
                                                                          "stand-or-retreat",
                                                                          "give-ground",
                                                                          "offer-advance",
                                                                          "commit",
                                                                          "lend-leader",
                                                                          "take-hits",
                                                                          "end-combat",
                                                                          "meet-charge",
                                                                          "charge-roll",
                                                                          "charge-outcome",
                                                                          "pursue",
                                                                          "advance",
                                                                          "close-up",
                                                                          "reface",
                                                                          "continue-retreat",
                                                                          "choose-retreat",
                                                                          "cascade",
                                                                          "check-leaders",
                                                                          "rally-routed",
                                                                          "recover",
                                                                          "unstack"}};
        at.variant(pending, kinds, [&](auto& next) {
            if constexpr (requires { next.owner; }) at["owner"].side(next.owner);
            if constexpr (requires { next.after; }) store(at["after"], next.after);
            if constexpr (requires { next.role; }) at["role"].name(next.role, role_names);
            if constexpr (requires { next.taken; }) at["taken"].number(next.taken, 0, 2);
            if constexpr (requires { next.compulsory; }) at["compulsory"].flag(next.compulsory);
        });
    }

    static constexpr Names<Role, 2> role_names{{"attacker", "defender"}};

    const Scenario& scenario_;
    Position& position_;
};

}  // namespace

void Format::archive(const Archive& archive, const Scenario& scenario, Position& position) {
    PositionFields(scenario, position).store_all(archive);
}

}  // namespace vedette::area

#include <algorithm>
#include <limits>

#include "formats/hex.hpp"
#include "formats/read/hex/parts.hpp"
#include "formats/save/ledger.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

constexpr int most_in_byte = std::numeric_limits<std::uint8_t>::max();

void store(const Archive& at, Hex& hex) {
    at.name(hex, name_of(hex), [](const std::string& name) { return name == "off" ? Hex::off : hex_named(name); });
}

void store(const Archive& at, HexSet& hexes) {
    FixedList<Hex, board_hexes> list;
    for (const Hex hex : hexes) list.push_back(hex);
    at.list(list, [&](const Archive& item, Hex& hex) {
        store(item, hex);
        hexes.add(hex);
    });
}

void store(const Archive& at, UnitId& id) {
    at.number(id, 0, max_units);
}

void store(const Archive& at, Card& card, const Scenario& scenario) {
    at.name(card, scenario.cards[card].name, [&](const std::string& name) {
        const Card found = scenario.cards.named(name);
        return found != Card::none || name == "none" ? std::optional(found) : std::nullopt;
    });
}

void store(const Archive& at, Cards& cards, const Scenario& scenario) {
    for (const Card card : scenario.cards.ids()) {
        int copies = cards.count(card);
        if (at.has(scenario.cards[card].name, copies > 0))
            at[scenario.cards[card].name].number(copies, 0, most_in_byte);
        cards.set(card, copies);
    }
}

/// These two are left out where they are false, or 0.
void store_rare(const Archive& at, std::string_view key, bool& flag) {
    if (at.has(key, flag)) at[key].flag(flag);
}

template <class Number>
void store_rare(const Archive& at, std::string_view key, Number& number, int least, int most) {
    if (at.has(key, number != 0)) at[key].number(number, least, most);
}

void store(const Archive& at, Unit& unit, const Scenario& scenario) {
    const Charts& charts = scenario.charts;
    at["side"].side(unit.side);
    at["type"].name(unit.type, charts.unit_types[unit.type].name, [&](const std::string& name) {
        const auto found = std::ranges::find(charts.unit_types, name, &UnitType::name);
        return found == charts.unit_types.end() ? std::nullopt : std::optional(found - charts.unit_types.begin());
    });
    store(at["hex"], unit.hex);
    at["blocks"].number(unit.blocks, 0, max_blocks + 1);
    at["full"].number(unit.full, 1, max_blocks + 1);
    at["square"].flag(unit.square);
    store(at["pledged"], unit.pledged, scenario);
    at["order"].name(unit.turn.order, Table<Order, std::string_view, 3>{{"none", "card", "free"}});
    at["led"].flag(unit.turn.led);
    store_rare(at, "left_square", unit.turn.left_square);
    store_rare(at, "in_column", unit.turn.in_column);
    store_rare(at, "waded", unit.turn.waded);
    at["hexes_moved"].number(unit.turn.hexes_moved, 0, max_move);
    at["done_moving"].flag(unit.turn.done_moving);
    at["halted"].flag(unit.turn.halted);
    at["battled"].flag(unit.turn.battled);
}

void store(const Archive& at, Leader& leader) {
    at["side"].side(leader.side);
    store(at["hex"], leader.hex);
    at["order"].name(leader.turn.order, Table<LeaderOrder, std::string_view, 3>{{"none", "own", "either"}});
    at["by_card"].flag(leader.turn.by_card);
    at["moved"].flag(leader.turn.moved);
}

template <class Id, class Piece, std::size_t Size, class... Context>
void store_pieces(const Archive& at, Position& position, const Table<Id, Piece, Size>& pieces, std::size_t count,
                  const Context&... context) {
    count = at.length(count, Size - 1);
    for (std::size_t i = 0; i < count; ++i) {
        Piece piece = pieces[static_cast<Id>(i + 1)];
        store(at[i], piece, context...);
        if (at.is_reading()) position.add(piece);
    }
}

void store(const Archive& at, Turn& turn, const Scenario& scenario) {
    at["number"].number(turn.number, 1, std::numeric_limits<int>::max() / 2);
    at["active"].side(turn.active);
    at["step"].name(turn.step, step_names);
    store(at["played"], turn.played, scenario);
    store(at["acts_as"], turn.acts_as, scenario);
    store(at["previous"], turn.previous, scenario);
    at["single_order"].flag(turn.single_order);
    at["command"].number(turn.command, 0, max_hand);
    at["first_strikes"].number(turn.first_strikes, 0, max_hand);
    for (const Face face : all_faces) at["faces"][face_names[face]].number(turn.faces[face], 0, max_hand);
}

void store(const Archive& at, Melee& melee) {
    store(at["attacker"], melee.attacker);
    store(at["defender"], melee.defender);
    store(at["from"], melee.from);
    store(at["target"], melee.target);
    store(at["guns"], melee.guns);
    at["bonus"].flag(melee.bonus);
    at["retiring"].flag(melee.retiring);
    at["repulsed"].flag(melee.repulsed);
    at["no_battle_back"].flag(melee.no_battle_back);
}

/// A field has the same name and meaning in every step and decision that has it.
template <class Next>
void store_fields(const Archive& at, Next& next) {
    if constexpr (requires { next.active; }) at["active"].side(next.active);
    if constexpr (requires { next.drawer; }) at["drawer"].side(next.drawer);
    if constexpr (requires { next.count; }) at["count"].number(next.count, 1, max_hand);
    if constexpr (requires { next.scout; }) at["scout"].flag(next.scout);
    if constexpr (requires { next.unit; }) store(at["unit"], next.unit);
    if constexpr (requires { next.leader; }) at["leader"].number(next.leader, 1, max_leaders);
    if constexpr (requires { next.may_go_further; }) at["may_go_further"].flag(next.may_go_further);
    if constexpr (requires { next.leader_checked; }) at["leader_checked"].flag(next.leader_checked);
    if constexpr (std::is_same_v<Next, GiveOrders>) {
        at["given"].number(next.given, 0, max_units);
        for (std::size_t i = 0; i < next.by_band.size(); ++i) at["by_band"][i].number(next.by_band[i], 0, max_units);
    } else if constexpr (std::is_same_v<Next, IgnoreFlags>) {
        at["flags"].number(next.flags, 1, most_in_byte);
        at["ignorable"].number(next.ignorable, 0, next.flags);
        store_rare(at, "by_iron_will", next.by_iron_will, 0, next.ignorable);
        store(at["threat"], next.threat);
    } else if constexpr (std::is_same_v<Next, RetreatUnit>) {
        at["hexes"].number(next.hexes, 1, most_in_byte);
        at["retiring"].flag(next.retiring);
    }
}

void store(const Archive& at, Pending& pending) {
    constexpr Table<std::size_t, std::string_view, std::variant_size_v<Pending>> kinds{
        {"begin-turn",    "assign-muster", "play-card",    "end-turn",        "draw-cards",       "swap-flank-cards",
         "scout-discard", "give-orders",   "rally-blocks", "name-unsupplied", "place-unsupplied", "move-pieces",
         "fight-battles", "add-guns",      "react",        "press-attack",    "after-attack",     "take-ground",
         "breakthrough",  "ignore-flags",  "retreat-unit", "retreat-leader",  "battle-back",      "pick-opening",
         "fire-triggers", "ambush",        "reward-scout", "begin-orders"}};
    at.variant(pending, kinds, [&](auto& next) { store_fields(at, next); });
}

/// That side's goal that the test is true of.
template <class Test>
std::optional<std::size_t> goal_of(const Scenario& scenario, Side side, Test test) {
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.side == side && test(goal)) return goal.slot;
    }
    return std::nullopt;
}

/// The goals that the armies' keys and `objectives` stand for have places of their own in a save.
bool is_stored_apart(const goals::Goal& goal) {
    return is_plain(goal) || is_objective(goal);
}

/// A flag for each of the file's objectives.
void store_objectives_held(const Archive& army, const Scenario& scenario, Position& position, Side side) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < max_objectives; ++i) {
        if (std::ranges::count(scenario.victory.goals, objective_key(i), &goals::Goal::key) > 0) count = i + 1;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto slot = goal_of(scenario, side, [&](const goals::Goal& it) { return it.key == objective_key(i); });
        bool held = slot && position.ledger.earned[*slot] > 0;
        army["objectives_held"][i].flag(held);
        if (slot) position.ledger.earned[*slot] = held ? 1 : 0;
    }
}

void store_army(const Archive& at, const Scenario& scenario, Position& position, Side side) {
    constexpr int most_banners_kept = 1'000'000;
    store(at["hand"], position.hands[side].held, scenario);
    store(at["fresh"], position.hands[side].fresh, scenario);
    store(at["discarded"], position.hands[side].discarded, scenario);
    store_rare(at, "hand_change", position.hand_change[side], -max_hand, max_hand);
    store_rare(at, "iron_will", position.iron_will[side], 0, max_iron_will);
    store_rare(at, "guerrillas", position.guerrillas[side], 0, max_guerrillas);
    if (at.has("opening", position.opening[side] != Card::none)) store(at["opening"], position.opening[side], scenario);
    store_objectives_held(at, scenario, position, side);
    // Those of the goals in the ledger count on top of these.
    const int for_good = banners_for_good({scenario, position}, side);
    int stored = for_good;
    at["banners"].number(stored, 0, most_banners_kept);
    position.banners[side] += stored - for_good;
}

/// Only an author's rules ask what became of a piece. Plain banners are in the armies' totals already.
void store_fates(const Archive& archive, const Scenario& scenario, Position& position) {
    if (archive.has("fates", scenario.victory.authored || !position.waiting.empty())) {
        const goals::Pieces known = scenario.victory.pieces_of[Side::first] | scenario.victory.pieces_of[Side::second];
        const Archive at = archive["fates"];
        goals::archive_pieces(at["lost"], position.lost, known);
        goals::archive_pieces(at["exited"], position.exited, known);
        goals::archive_pieces(at["waiting"], position.waiting, known);
    }
    if (archive.is_reading()) recount_plain_goals(scenario, position);
}

/// Saves before version 4 name the leader or the objective, and not the goal.
void read_older_cause(const Archive& at, const Scenario& scenario, Position& position, Ending& ending, bool by_leader) {
    std::size_t number = 0;
    at[by_leader ? "killed" : "subject"].number(number, 0, max_units);
    const auto goal = goal_of(scenario, ending.winner, [&](const goals::Goal& it) {
        return by_leader ? it.wins && it.condition.count.pieces.has(piece_of(static_cast<LeaderId>(number)))
                         : it.key == objective_key(number);
    });
    if (!goal) at.damaged();
    ending.last = {Feat::Kind::goal, static_cast<std::uint8_t>(*goal)};
    if (!by_leader) return;
    ending.how = Victory::sudden;
    position.ledger.earned[*goal] = 1;
}

void store_ending(const Archive& at, const Scenario& scenario, Position& position, Ending& ending) {
    // The last name of each is of the older saves.
    constexpr Table<Victory, std::string_view, 4> ways{{"banners", "sudden", "army-gone", "leader-killed"}};
    constexpr Table<Feat::Kind, std::string_view, 7> kinds{
        {"none", "unit", "cut-off", "leader", "exit", "goal", "objective"}};
    at["winner"].side(ending.winner);
    at["how"].name(ending.how, ways);
    if (ending.how > Victory::army_gone) return read_older_cause(at, scenario, position, ending, true);
    Feat& last = ending.last;
    if (!at.has("last", last.kind != Feat::Kind::none)) return;
    at["last"].name(last.kind, kinds);
    if (last.kind > Feat::Kind::goal) return read_older_cause(at, scenario, position, ending, false);
    if (last.kind != Feat::Kind::goal) return at["subject"].number(last.subject, 0, max_units);
    at["goal"].name(
        last.subject, at.is_reading() ? "" : scenario.victory.goals[last.subject].name, [&](const std::string& name) {
            return goal_of(scenario, ending.winner, [&](const goals::Goal& goal) { return goal.name == name; });
        });
}

}  // namespace

void Format::archive(const Archive& archive, const Scenario& scenario, Position& position) {
    store_pieces(archive["units"], position, position.units, position.unit_count, scenario);
    store_pieces(archive["leaders"], position, position.leaders, position.leader_count);
    for (const Hexside side : all_hexsides) store(archive["works"][hexside_names[side]], position.works[side]);
    archive["bridge_down"].flag(position.bridge_down);
    store(archive["deck"], position.deck, scenario);
    store(archive["discards"], position.discards, scenario);
    store(archive["set_aside"], position.set_aside, scenario);
    goals::archive_ledger(archive, scenario.victory, position.ledger, is_stored_apart);
    store_fates(archive, scenario, position);
    store_army(archive["first"], scenario, position, Side::first);
    store_army(archive["second"], scenario, position, Side::second);
    if (archive.is_reading()) position.first_player = scenario.first_player;
    if (archive.has("first_player", position.first_player != scenario.first_player))
        archive["first_player"].side(position.first_player);
    store(archive["turn"], position.turn, scenario);
    store(archive["melee"], position.melee);
    archive["pending"].list(position.pending, [](const Archive& at, Pending& pending) { store(at, pending); });
    if (archive.has("ending", position.ending.has_value())) {
        Ending ending = position.ending.value_or(Ending{});
        store_ending(archive["ending"], scenario, position, ending);
        position.ending = ending;
    }
}

}  // namespace vedette::hex

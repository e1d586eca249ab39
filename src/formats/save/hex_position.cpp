#include <algorithm>
#include <limits>

#include "formats/hex.hpp"
#include "formats/view/hex/phrases.hpp"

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

void store(const Archive& at, Cards& cards) {
    for (const Card card : all_cards) {
        if (at.has(card_names[card], cards.has(card))) at[card_names[card]].number(cards.count[card], 0, most_in_byte);
    }
}

void store(const Archive& at, Unit& unit, const Charts& charts) {
    at["side"].side(unit.side);
    at["type"].name(unit.type, charts.unit_types[unit.type].name, [&](const std::string& name) {
        const auto found = std::ranges::find(charts.unit_types, name, &UnitType::name);
        return found == charts.unit_types.end() ? std::nullopt : std::optional(found - charts.unit_types.begin());
    });
    store(at["hex"], unit.hex);
    at["blocks"].number(unit.blocks, 0, max_blocks + 1);
    at["full"].number(unit.full, 1, max_blocks + 1);
    at["square"].flag(unit.square);
    at["pledged"].name(unit.pledged, card_names);
    at["order"].name(unit.turn.order, Table<Order, std::string_view, 3>{{"none", "card", "free"}});
    at["led"].flag(unit.turn.led);
    if (at.has("left_square", unit.turn.left_square)) at["left_square"].flag(unit.turn.left_square);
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

void store(const Archive& at, Turn& turn) {
    at["number"].number(turn.number, 1, std::numeric_limits<int>::max() / 2);
    at["active"].side(turn.active);
    at["step"].name(turn.step, step_names);
    at["played"].name(turn.played, card_names);
    at["acts_as"].name(turn.acts_as, card_names);
    at["previous"].name(turn.previous, card_names);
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
         "breakthrough",  "ignore-flags",  "retreat-unit", "retreat-leader",  "battle-back"}};
    at.variant(pending, kinds, [&](auto& next) { store_fields(at, next); });
}

void store_army(const Archive& at, const Scenario& scenario, Position& position, Side side) {
    store(at["hand"], position.hands[side].held);
    store(at["fresh"], position.hands[side].fresh);
    store(at["discarded"], position.hands[side].discarded);
    at["banners"].number(position.banners[side], 0, most_in_byte);
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
        at["objectives_held"][i].flag(position.objectives_held[side][i]);
    }
}

}  // namespace

void Format::archive(const Archive& archive, const Scenario& scenario, Position& position) {
    store_pieces(archive["units"], position, position.units, position.unit_count, scenario.charts);
    store_pieces(archive["leaders"], position, position.leaders, position.leader_count);
    for (const Hexside side : all_hexsides) store(archive["works"][hexside_names[side]], position.works[side]);
    archive["bridge_down"].flag(position.bridge_down);
    store(archive["deck"], position.deck);
    store(archive["discards"], position.discards);
    store(archive["set_aside"], position.set_aside);
    store_army(archive["first"], scenario, position, Side::first);
    store_army(archive["second"], scenario, position, Side::second);
    store(archive["turn"], position.turn);
    store(archive["melee"], position.melee);
    archive["pending"].list(position.pending, [](const Archive& at, Pending& pending) { store(at, pending); });
    if (archive.has("ending", position.ending.has_value())) {
        Ending ending = position.ending.value_or(Ending{});
        const Archive at = archive["ending"];
        at["winner"].side(ending.winner);
        at["how"].name(ending.how, Table<Victory, std::string_view, 3>{{"banners", "leader-killed", "army-gone"}});
        at["killed"].number(ending.killed, 0, max_leaders);
        if (at.has("last", ending.last.kind != Feat::Kind::none)) {
            constexpr Table<Feat::Kind, std::string_view, 6> kinds{
                {"none", "unit", "cut-off", "leader", "exit", "objective"}};
            at["last"].name(ending.last.kind, kinds);
            at["subject"].number(ending.last.subject, 0, max_units);
        }
        position.ending = ending;
    }
}

}  // namespace vedette::hex

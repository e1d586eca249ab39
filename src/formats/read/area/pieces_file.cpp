#include "formats/read/area/pieces_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/words.hpp"

namespace vedette::area::loading {
namespace {

constexpr int greatest_sp = 50;
constexpr int greatest_rating = 9;

std::vector<Trait> traits_open_to(Kind kind) {
    using enum Trait;
    switch (kind) {
        case Kind::infantry:
            return {guard, grenadier, steadfast, first_hit, uncounted, may_start_extended, no_extra_step};
        case Kind::cavalry: return {heavy, cossack};
        case Kind::artillery: return {heavy, horse};
        case Kind::leader: return {spare, sudden_death, fixed};
        case Kind::gunner: return {beyond_cap, dashing};
        case Kind::headquarters: return {fixed};
    }
    return {};
}

/// "11-5", or "2-3s" for a small counter.
std::optional<Step> step_from(std::string_view text, Kind kind) {
    const bool small = text.ends_with('s');
    if (small) text.remove_suffix(1);
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const int sp = number_from(text.substr(0, dash)).value_or(0);
    const int morale = number_from(text.substr(dash + 1)).value_or(0);
    if (sp < 1 || sp > greatest_sp || morale < 1 || morale > greatest_rating) return std::nullopt;
    return Step{.sp = sp, .morale = morale, .is_long = kind == Kind::infantry && !small};
}

void check_follows(const Step& before, const Step& step, const Word& word) {
    if (step.morale > before.morale) {
        word.field.fault(fmt::format("morale rises from {} to {} at the step {}; it cannot rise with losses",
                                     before.morale, step.morale, word.text));
    }
    if (step.sp > before.sp) word.field.fault(fmt::format("strength rises at the step {}", word.text));
    if (step.is_long && !before.is_long) {
        word.field.fault(fmt::format("a long step cannot follow a small one; write {}s", word.text));
    }
}

/// Never empty.
std::vector<Step> read_track(const Field& field, Kind kind) {
    const auto words = words_in(field);
    // One step is kept for the extra one.
    if (words.empty() || words.size() >= max_steps) {
        field.fault(fmt::format("give 1 to {} steps from full strength down, such as \"6-4 4-4 2-3s\"", max_steps - 1));
        return {Step{}};
    }
    std::vector<Step> track;
    for (const Word& word : words) {
        const auto step = step_from(word.text, kind);
        if (!step) {
            word.field.fault(
                fmt::format("\"{}\" is not a step; write strength (1 to {}), a hyphen and morale (1 to {}), with s "
                            "after a small counter, such as 11-5 or 2-3s",
                            word.text, greatest_sp, greatest_rating));
            continue;
        }
        if (!track.empty()) check_follows(track.back(), *step, word);
        track.push_back(*step);
    }
    if (track.empty()) track.emplace_back();
    return track;
}

/// What a type gives, and a piece may change. A battery's type holds its morale in a step of no strength.
void read_type_values(const Field& field, PieceSetUp& piece) {
    const auto known = [](int value) { return value > 0 ? std::optional(value) : std::nullopt; };
    piece.move = field["move"].number(1, max_move, known(piece.move));
    for (const Trait trait : traits_open_to(piece.kind)) {
        piece.traits[trait] = field[std::string(trait_names[trait])].flag(piece.is(trait));
    }
    if (piece.kind == Kind::artillery) {
        piece.range = field["range"].number(1, max_range, known(piece.range));
        piece.track.resize(1);
        piece.track[0].morale = field["morale"].number(1, greatest_rating, known(piece.track[0].morale));
    }
}

void read_counter(const Field& field, PieceSetUp& piece) {
    if (piece.kind == Kind::infantry || piece.kind == Kind::cavalry)
        piece.track = read_track(field["track"], piece.kind);
    if (piece.kind == Kind::cavalry) piece.lancer_bonus = field["lancer-bonus"].number(0, greatest_rating, 0);
    if (piece.kind == Kind::artillery) piece.track[0].sp = field["sp"].number(1, greatest_sp);
    Ratings& ratings = piece.ratings;
    if (piece.kind == Kind::leader || piece.kind == Kind::headquarters) {
        ratings.radius = field["radius"].number(1, greatest_rating);
    }
    if (piece.kind == Kind::leader) {
        ratings.tactical = field["tactical"].number(0, greatest_rating);
        ratings.cavalry_tactical = field["cavalry-tactical"].number(0, greatest_rating, ratings.tactical);
        ratings.initiative = field["initiative"].number(1, 6);
    }
}

template <class Line>
const Line* line_named(const std::vector<Line>& lines, const std::string& name) {
    const auto found = std::ranges::find(lines, name, &Line::name);
    return found == lines.end() ? nullptr : &*found;
}

/// Blank after a fault.
std::string formation_called(const Word& word, const OrderOfBattle& order) {
    if (line_named(order.formations, word.text) != nullptr) return word.text;
    report_unknown(word, "formation in this army called", names_in(order.formations));
    return {};
}

std::string optional_formation(const Field& field, const OrderOfBattle& order) {
    return field.present() ? formation_called(word_in(field), order) : "";
}

void check_wing(const OrderOfBattle::FormationLine& line, const OrderOfBattle& order) {
    const auto* wing = line.wing.empty() ? nullptr : line_named(order.formations, line.wing);
    if (wing == nullptr) return;
    if (line.headquarters || wing->headquarters) {
        line.field["under"].fault("the headquarters formation is above all the rest, and neither a wing nor in one");
    } else if (wing == &line) {
        line.field["under"].fault("a formation cannot be under itself");
    } else if (!wing->wing.empty()) {
        line.field["under"].fault(
            fmt::format("{} is itself under {}, and wings are only one level deep", wing->name, wing->wing));
    }
}

std::vector<std::string> group_names(const OrderOfBattle& order) {
    std::vector<std::string> names = names_in(order.formations);
    for (const auto& division : order.divisions) names.push_back(division.name);
    return names;
}

void read_membership(OrderOfBattle::PieceLine& line, const OrderOfBattle& order) {
    const Word group = word_in(line.field["in"]);
    const PieceSetUp& piece = line.piece;
    if (const auto* division = line_named(order.divisions, group.text)) {
        line.division = division->name;
        line.formation = division->formation;
        if (!fights(piece.kind)) group.field.fault("leaders and headquarters belong to a formation, not a division");
    } else if (const auto* formation = line_named(order.formations, group.text)) {
        line.formation = formation->name;
        if ((piece.kind == Kind::headquarters || piece.is(Trait::spare)) && !formation->headquarters) {
            group.field.fault("a headquarters or a spare leader belongs to the formation with headquarters = true");
        }
    } else {
        report_unknown(group, "formation or division in this army called", group_names(order));
    }
}

/// A piece of unknown type is read no further, and is left as a harmless artillery leader.
OrderOfBattle::PieceLine read_piece(const Field& field, Side side, const std::vector<PieceSetUp>& types,
                                    const OrderOfBattle& order) {
    OrderOfBattle::PieceLine line{.field = field, .name = field.key(), .piece = {.kind = Kind::gunner}};
    PieceSetUp& piece = line.piece;
    const auto type = field["type"].pick(names_in(types), "type of piece");
    if (type) piece = types[*type];
    piece.name = field.key();
    piece.label = label_of(field);
    piece.commander = field["commander"].text("");
    piece.side = side;
    if (!type) {
        static_cast<void>(field.entries());
        return line;
    }
    read_type_values(field, piece);
    read_counter(field, piece);
    read_membership(line, order);
    if (piece.kind == Kind::gunner) line.serves = optional_formation(field["serves"], order);
    return line;
}

}  // namespace

std::vector<OrderOfBattle::PieceLine*> OrderOfBattle::pieces_called(const Word& word) {
    std::vector<PieceLine*> found;
    for (PieceLine& line : pieces) {
        if (line.name == word.text || line.division == word.text || line.formation == word.text) found.push_back(&line);
    }
    if (!found.empty()) return found;
    std::vector<std::string> names = group_names(*this);
    if (std::ranges::find(names, word.text) != names.end()) {
        word.field.fault(fmt::format("\"{}\" has no pieces", word.text));
    } else {
        for (const PieceLine& line : pieces) names.push_back(line.name);
        report_unknown(word, "unit, leader, division or formation in this army called", names);
    }
    return found;
}

std::vector<PieceSetUp> read_piece_types(const Field& field) {
    constexpr std::size_t most_types = 64;
    std::vector<PieceSetUp> types;
    for (const Field& entry : entries_up_to(field, most_types, "types")) {
        types.push_back({.name = entry.key(), .kind = entry["kind"].choice(kind_names, "kind of piece")});
        read_type_values(entry, types.back());
    }
    return types;
}

OrderOfBattle read_order_of_battle(const Field& army, Side side, const std::vector<PieceSetUp>& types,
                                   NameRegister& names) {
    OrderOfBattle order;
    for (const Field& field : entries_up_to(army["formations"], max_formations - 1, "formations")) {
        names.claim(key_of(field), "a formation");
        const FormationSetUp formation{.name = field.key(),
                                       .label = label_of(field),
                                       .side = side,
                                       .takes_direct_orders = field["takes-direct-orders"].flag(true)};
        order.formations.push_back({field, field.key(), formation, field["headquarters"].flag()});
    }
    for (auto& line : order.formations) line.wing = optional_formation(line.field["under"], order);
    for (const auto& line : order.formations) check_wing(line, order);
    for (const Field& field : entries_up_to(army["divisions"], max_divisions - 1, "divisions")) {
        names.claim(key_of(field), "a division");
        OrderOfBattle::DivisionLine line{.field = field,
                                         .name = field.key(),
                                         .label = label_of(field),
                                         .formation = formation_called(word_in(field["in"]), order),
                                         .interim = optional_formation(field["interim"], order)};
        for (const Word& word : words_in(field["may-join"])) line.may_join.push_back(formation_called(word, order));
        order.divisions.push_back(std::move(line));
    }
    std::set<std::string> labels;
    const std::vector<Field> pieces = army["pieces"].entries();
    // Were the rest left out, each would be reported again wherever it is set up.
    if (pieces.size() >= max_pieces) army["pieces"].give_up(fmt::format("the limit is {} pieces", max_pieces - 1));
    for (const Field& field : pieces) {
        names.claim(key_of(field), "a piece");
        order.pieces.push_back(read_piece(field, side, types, order));
        if (const std::string& label = order.pieces.back().piece.label; !labels.insert(label).second) {
            field["label"].fault(fmt::format("another piece of this army is labelled \"{}\"", label));
        }
    }
    return order;
}

}  // namespace vedette::area::loading

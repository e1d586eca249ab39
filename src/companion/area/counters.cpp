#include "companion/area/counters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "companion/question.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"

namespace vedette::area {
namespace {

using companion::parts_of;
using companion::whole_in;

constexpr std::size_t most_counters = 24;
constexpr int most_counter_sp = 40;
constexpr int most_morale = 9;
constexpr std::array fighting_traits{Trait::heavy,     Trait::horse,     Trait::cossack,  Trait::guard,
                                     Trait::grenadier, Trait::steadfast, Trait::first_hit};

Step read_step(std::string text, Kind kind) {
    const bool small = text.ends_with('s');
    if (small) text.pop_back();
    const std::size_t dash = text.find('-');
    if (dash == std::string::npos && kind != Kind::artillery)
        throw BadName(fmt::format(R"(give "{0}" its morale, as in {0}-4, or write {0}/artillery for guns)", text));
    const int morale =
        dash == std::string::npos ? 3 : whole_in(text.substr(dash + 1), 1, most_morale, "a counter's morale");
    return {whole_in(text.substr(0, dash), 1, most_counter_sp, "a counter's SP"), morale,
            kind == Kind::infantry && !small};
}

void read_word(const Scenario& scenario, const std::string& word, TypedCounter& counter) {
    PieceSetUp& piece = counter.piece;
    const auto kind = key_named(kind_names, word);
    const auto trait = key_named(trait_names, word);
    if (kind && *kind <= Kind::artillery && !counter.named) {
        piece.kind = *kind;
    } else if (trait && std::ranges::count(fighting_traits, *trait) > 0) {
        piece.traits[*trait] = true;
    } else if (word.starts_with("lancer") && number_from(word.substr(6))) {
        piece.lancer_bonus = whole_in(word.substr(6), 0, 9, "a lancer bonus");
    } else if (word.starts_with("lost") && number_from(word.substr(4)) && counter.named) {
        const int lost =
            whole_in(word.substr(4), 0, static_cast<int>(piece.track.size()) - 1, "the steps lost by " + piece.name);
        piece.track.erase(piece.track.begin(), piece.track.begin() + lost);
    } else if (word.starts_with("in-") && scenario.formations.named(word.substr(3)) != Formation::none) {
        piece.formation = scenario.formations.named(word.substr(3));
    } else if (word == "extended" || word == "routed") {
        (word == "routed" ? counter.routed : counter.extended) = true;
    } else {
        std::vector<std::string> words{"extended", "routed", "lancer1"};
        for (const Trait known : fighting_traits) words.emplace_back(trait_names[known]);
        for (const char* more : {"infantry", "cavalry", "artillery"}) {
            if (!counter.named) words.emplace_back(more);
        }
        if (counter.named) words.emplace_back("lost1");
        for (const Formation id : scenario.formations.ids()) words.push_back("in-" + scenario.formations[id].name);
        companion::refuse_name("word for this counter", word, words);
    }
}

PieceSetUp piece_named(const Scenario& scenario, const std::string& name) {
    const Pieces units = scenario.combat_units - scenario.markers;
    if (const Piece id = scenario.pieces.named(name); units.has(id)) return scenario.pieces[id];
    std::vector<std::string> names;
    for (const Piece id : units) names.push_back(scenario.pieces[id].name);
    companion::refuse_name("counter", name, names);
}

/// That of the scenario's own batteries of the same weight.
int range_of(const Scenario& scenario, const PieceSetUp& battery) {
    for (const Piece id : scenario.of_kind[Kind::artillery]) {
        if (scenario.pieces[id].is(Trait::heavy) == battery.is(Trait::heavy)) return scenario.pieces[id].range;
    }
    return static_cast<int>(scenario.series.range_factors.size());
}

TypedCounter read_counter(const Scenario& scenario, const std::string& text) {
    const std::size_t colon = text.rfind(':');
    const std::vector<std::string> parts = parts_of(lower_case(text.substr(colon + 1)), "/");
    if (parts.empty()) throw BadName(fmt::format(R"(give "{}" its values, as in 8-4)", text));
    TypedCounter counter{.named = parts[0].find_first_not_of("0123456789-s ") != std::string::npos};
    PieceSetUp& piece = counter.piece;
    if (counter.named) piece = piece_named(scenario, parts[0]);
    for (std::size_t i = 1; i < parts.size(); ++i) read_word(scenario, parts[i], counter);
    if (!counter.named) {
        for (const std::string& step : parts_of(parts[0], " ")) piece.track.push_back(read_step(step, piece.kind));
        if (piece.track.size() > max_steps) throw BadName(fmt::format("a counter has at most {} steps", max_steps));
        piece.label = colon == std::string::npos ? typed_step(piece, piece.track[0]) : text.substr(0, colon);
        if (colon == std::string::npos && piece.kind == Kind::artillery) piece.label = "Battery " + piece.label;
        piece.range = range_of(scenario, piece);
    }
    if (counter.extended && !piece.track[0].is_long) throw BadName("only a long infantry counter can be extended");
    return counter;
}

}  // namespace

std::vector<TypedCounter> read_counters(const Scenario& scenario, const std::string& text) {
    const std::vector<std::string> parts = parts_of(text, ",");
    if (parts.size() > most_counters) throw BadName(fmt::format("a list has at most {} counters", most_counters));
    std::vector<TypedCounter> counters;
    counters.reserve(parts.size());
    for (const std::string& part : parts) counters.push_back(read_counter(scenario, part));
    return counters;
}

std::string typed_step(const PieceSetUp& piece, const Step& step) {
    if (piece.kind == Kind::artillery) return std::to_string(step.sp);
    return fmt::format("{}-{}{}", step.sp, step.morale, piece.kind == Kind::infantry && !step.is_long ? "s" : "");
}

std::vector<std::string> typed_words(const Scenario& scenario, const PieceSetUp& piece) {
    std::vector<std::string> words;
    if (piece.kind != Kind::infantry) words.emplace_back(kind_names[piece.kind]);
    for (const Trait trait : fighting_traits) {
        if (piece.is(trait)) words.emplace_back(trait_names[trait]);
    }
    if (piece.lancer_bonus > 0) words.push_back(fmt::format("lancer{}", piece.lancer_bonus));
    if (piece.formation != Formation::none) words.push_back("in-" + scenario.formations[piece.formation].name);
    return words;
}

std::vector<Piece> pieces_in_order(const Scenario& scenario) {
    std::vector<Piece> pieces;
    for (const Piece id : scenario.pieces.ids() - scenario.markers) pieces.push_back(id);
    std::ranges::sort(pieces, {}, [&](Piece id) {
        const PieceSetUp& piece = scenario.pieces[id];
        return std::tuple(piece.formation, scenario.combat_units.has(id), piece.kind, piece.label);
    });
    return pieces;
}

}  // namespace vedette::area

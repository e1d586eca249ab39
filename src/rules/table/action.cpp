#include "rules/table/action.hpp"

#include <algorithm>
#include <charconv>

#include "core/words.hpp"

namespace vedette::table {
namespace {

/// `operands` has a letter for each word after the verb: u(nit), t(arget), d(ivision), L(eader), x, y, a(ngle),
/// f(ormation), l(ayout), s(tance), p(ace), r(eaction) or o(n or off). A march's units follow its operands.
struct Grammar {
    std::string_view verb;
    std::string_view operands;
};

constexpr Table<Verb, Grammar, 29> grammar{{{
    {"done", ""},       {"reset", ""},    {"deploy", "dxyal"}, {"place", "uxyaf"},  {"post", "Lxy"},
    {"assign", "dL"},   {"first", ""},    {"second", ""},      {"order", "dxyals"}, {"halt", "d"},
    {"move", "uxyafp"}, {"march", "xy"},  {"charge", "ut"},    {"stay", "u"},       {"exit", "u"},
    {"cancel", "u"},    {"follow", "L"},  {"fire", "ut"},      {"hold-fire", "u"},  {"react", "ur"},
    {"ask", "o"},       {"consult", "o"}, {"stand", ""},       {"square", ""},      {"countercharge", ""},
    {"evade", ""},      {"fight", "u"},   {"pursue", ""},      {"withdraw", "u"},
}}};

constexpr Table<bool, std::string_view, 2> switch_names{{"off", "on"}};

std::string inches_text(double inches) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), inches).ptr};
}

/// Far beyond any table, yet small enough to round safely.
std::string operand_text(const Scenario& scenario, char operand, const Action& action) {
    switch (operand) {
        case 'u': return scenario.units[action.unit].name;
        case 't': return scenario.units[action.target].name;
        case 'd': return scenario.divisions[action.division].name;
        case 'L': return scenario.leaders[action.leader].name;
        case 'x': return inches_text(action.to.x);
        case 'y': return inches_text(action.to.y);
        case 'a': return std::to_string(action.facing);
        case 'f': return std::string(formation_names[action.formation]);
        case 'l': return std::string(layout_names[action.layout]);
        case 's': return std::string(stance_names[action.stance]);
        case 'p': return std::string(pace_names[action.pace]);
        case 'r': return std::string(reaction_names[action.reaction]);
        default: return std::string(switch_names[action.on]);
    }
}

bool read_operand(const Scenario& scenario, char operand, std::string_view word, Action& action) {
    const auto id = [&]<class Id>(Id& field, const auto& roster) { return (field = roster.named(word)) != Id::none; };
    const auto store = []<class Value>(Value& field, const std::optional<Value>& value) {
        field = value.value_or(field);
        return value.has_value();
    };
    switch (operand) {
        case 'u': return id(action.unit, scenario.units);
        case 't': return id(action.target, scenario.units);
        case 'd': return id(action.division, scenario.divisions);
        case 'L': return id(action.leader, scenario.leaders);
        case 'x': return store(action.to.x, real_from(word));
        case 'y': return store(action.to.y, real_from(word));
        case 'a':
            action.facing = normal_facing(static_cast<int>(std::lround(real_from(word).value_or(0))));
            return real_from(word).has_value();
        case 'f': return store(action.formation, key_named(formation_names, word));
        case 'l': return store(action.layout, key_named(layout_names, word));
        case 's': return store(action.stance, key_named(stance_names, word));
        case 'p': return store(action.pace, key_named(pace_names, word));
        case 'r': return store(action.reaction, key_named(reaction_names, word));
        default: return store(action.on, key_named(switch_names, word));
    }
}

bool read_force(const Scenario& scenario, std::span<const std::string> words, Action& action) {
    if (words.empty() || words.size() > action.force.size()) return false;
    Units units;
    for (const std::string& word : words) units.add(scenario.units.named(word));
    std::size_t count = 0;
    for (const UnitId unit : units) action.force.at(count++) = unit;
    return count == words.size();
}

}  // namespace

std::string_view name_of(Verb verb) {
    return grammar[verb].verb;
}

std::string to_text(const Scenario& scenario, const Action& action) {
    std::string text(name_of(action.verb));
    for (const char operand : grammar[action.verb].operands) text += " " + operand_text(scenario, operand, action);
    for (const UnitId unit : action.force) {
        if (unit != UnitId::none) text += " " + scenario.units[unit].name;
    }
    return text;
}

std::optional<Action> action_from(const Scenario& scenario, std::string_view text) {
    const auto words = words_of(text);
    if (words.empty()) return std::nullopt;
    const auto* found = std::ranges::find(grammar.values, words[0], &Grammar::verb);
    if (found == grammar.values.end() || words.size() <= found->operands.size()) return std::nullopt;
    Action action{static_cast<Verb>(found - grammar.values.begin())};
    for (std::size_t i = 0; i < found->operands.size(); ++i) {
        if (!read_operand(scenario, found->operands[i], words[i + 1], action)) return std::nullopt;
    }
    const auto rest = std::span(words).subspan(1 + found->operands.size());
    if (action.verb == Verb::march ? !read_force(scenario, rest, action) : !rest.empty()) return std::nullopt;
    action.to = rounded(action.to);
    return action;
}

}  // namespace vedette::table

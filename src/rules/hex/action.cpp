#include "rules/hex/action.hpp"

#include <limits>

#include "core/grammar.hpp"
#include "core/words.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {
namespace {

/// The operands are f(rom), t(o), c(ard), s(ection), h(exside) or n(umber).
constexpr Table<Verb, grammar::Form, 34> forms{{{
    {"play", "c"},         {"discard", "c"},   {"swap", "c"},        {"order", "f"},       {"order-leader", "f"},
    {"leave-square", "f"}, {"section", "s"},   {"single-order", ""}, {"rally", "f"},       {"name", "f"},
    {"place", "t"},        {"move", "ft"},     {"ride", "ft"},       {"detach", "f"},      {"fire", "ft"},
    {"melee", "ft"},       {"support", "f"},   {"stand", ""},        {"square", ""},       {"retire", ""},
    {"first-strike", ""},  {"ignore", "n"},    {"retreat", "t"},     {"advance", "t"},     {"reinforce", "f"},
    {"raise", "t"},        {"entrench", "fh"}, {"done", ""},         {"end-turn", ""},     {"demolish", ""},
    {"battle-back", ""},   {"decline", ""},    {"guerrillas", ""},   {"take-counter", ""},
}}};

std::string operand_text(const Scenario& scenario, char operand, Action action) {
    switch (operand) {
        case 'f': return name_of(action.from);
        case 't': return name_of(action.to);
        case 'c': return scenario.cards[action.card()].name;
        case 's': return std::string(section_names[action.section()]);
        case 'h': return std::string(hexside_names[action.hexside()]);
        default: return std::to_string(action.value);
    }
}

bool read_operand(const Scenario& scenario, char operand, std::string_view word, Action& action) {
    using grammar::store;
    switch (operand) {
        case 'f': return store(action.from, hex_named(word));
        case 't': return word == "off" || store(action.to, hex_named(word));
        case 'c':
            action.value = static_cast<std::uint8_t>(scenario.cards.named(word));
            return action.card() != Card::none;
        case 's': return store(action.value, key_named(section_names, word));
        case 'h': return store(action.value, key_named(hexside_names, word));
        default:
            return number_from(word) <= std::numeric_limits<std::uint8_t>::max() &&
                   store(action.value, number_from(word));
    }
}

}  // namespace

std::string_view name_of(Verb verb) {
    return forms[verb].verb;
}

std::string to_text(const Scenario& scenario, Action action) {
    return grammar::write(forms[action.verb], [&](char operand) { return operand_text(scenario, operand, action); });
}

std::optional<Action> action_from(const Scenario& scenario, std::string_view text) {
    return grammar::read<Action>(forms, words_of(text), [&](char operand, std::string_view word, Action& action) {
        return read_operand(scenario, operand, word, action);
    });
}

}  // namespace vedette::hex

#include "rules/hex/action.hpp"

#include <array>
#include <limits>

#include "core/words.hpp"

namespace vedette::hex {
namespace {

/// `operands` has a letter for each word after the verb: f(rom), t(o), c(ard), s(ection), h(exside) or n(umber).
struct Grammar {
    std::string_view verb;
    std::string_view operands;
};

constexpr Table<Verb, Grammar, 32> grammar{{{
    {"play", "c"},         {"discard", "c"},   {"swap", "c"},        {"order", "f"},   {"order-leader", "f"},
    {"leave-square", "f"}, {"section", "s"},   {"single-order", ""}, {"rally", "f"},   {"name", "f"},
    {"place", "t"},        {"move", "ft"},     {"ride", "ft"},       {"detach", "f"},  {"fire", "ft"},
    {"melee", "ft"},       {"support", "f"},   {"stand", ""},        {"square", ""},   {"retire", ""},
    {"first-strike", ""},  {"ignore", "n"},    {"retreat", "t"},     {"advance", "t"}, {"reinforce", "f"},
    {"raise", "t"},        {"entrench", "fh"}, {"done", ""},         {"end-turn", ""}, {"demolish", ""},
    {"battle-back", ""},   {"decline", ""},
}}};

std::string operand_text(char operand, Action action) {
    switch (operand) {
        case 'f': return name_of(action.from);
        case 't': return name_of(action.to);
        case 'c': return std::string(card_names[action.card()]);
        case 's': return std::string(section_names[action.section()]);
        case 'h': return std::string(hexside_names[action.hexside()]);
        default: return std::to_string(action.value);
    }
}

bool read_operand(char operand, std::string_view word, Action& action) {
    const auto store = []<class Field>(Field& field, auto value) {
        if (value) field = static_cast<Field>(*value);
        return value.has_value();
    };
    switch (operand) {
        case 'f': return store(action.from, hex_named(word));
        case 't': return word == "off" || store(action.to, hex_named(word));
        case 'c': return store(action.value, key_named(card_names, word));
        case 's': return store(action.value, key_named(section_names, word));
        case 'h': return store(action.value, key_named(hexside_names, word));
        default:
            return number_from(word) <= std::numeric_limits<std::uint8_t>::max() &&
                   store(action.value, number_from(word));
    }
}

}  // namespace

std::string_view name_of(Verb verb) {
    return grammar[verb].verb;
}

std::string to_text(Action action) {
    std::string text(name_of(action.verb));
    for (const char operand : grammar[action.verb].operands) text += " " + operand_text(operand, action);
    return text;
}

std::optional<Action> action_from(std::string_view text) {
    const auto words = words_of(text);
    for (std::size_t verb = 0; verb < grammar.values.size(); ++verb) {
        const auto [name, operands] = grammar.values[verb];
        if (words.size() != 1 + operands.size() || words[0] != name) continue;
        Action action{static_cast<Verb>(verb)};
        for (std::size_t i = 0; i < operands.size(); ++i) {
            if (!read_operand(operands[i], words[i + 1], action)) return std::nullopt;
        }
        return action;
    }
    return std::nullopt;
}

}  // namespace vedette::hex

#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/side.hpp"

/// An action's text is its verb, and then a word for each of its operands.
namespace vedette::grammar {

struct Form {
    std::string_view verb;
    /// A letter for each operand. Each ruleset gives the letters their meanings.
    std::string_view operands;
};

/// `word_for` gives the word for an operand's letter.
template <class WordFor>
std::string write(const Form& form, WordFor word_for) {
    std::string text(form.verb);
    for (const char operand : form.operands) text += " " + word_for(operand);
    return text;
}

/// `read_operand(letter, word, action)` fills in one operand, and is false if the word does not suit.
template <class Action, class Verb, std::size_t Verbs, class ReadOperand>
std::optional<Action> read(const Table<Verb, Form, Verbs>& forms, std::span<const std::string> words,
                           ReadOperand read_operand) {
    if (words.empty()) return std::nullopt;
    const auto form = std::ranges::find(forms.values, words[0], &Form::verb);
    if (form == forms.values.end() || words.size() != 1 + form->operands.size()) return std::nullopt;
    Action action{static_cast<Verb>(form - forms.values.begin())};
    for (std::size_t i = 0; i < form->operands.size(); ++i) {
        if (!read_operand(form->operands[i], words[i + 1], action)) return std::nullopt;
    }
    return action;
}

/// These two are false if the word gave no value, or no id.
template <class Field, class Value>
bool store(Field& field, const std::optional<Value>& value) {
    if (value) field = static_cast<Field>(*value);
    return value.has_value();
}
template <class Id>
bool store(Id& field, Id id) {
    field = id;
    return id != Id::none;
}

}  // namespace vedette::grammar

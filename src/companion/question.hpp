#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"

/// The one description of a question, from which `vedette ask` and the page's form are both made.
namespace vedette::companion {

/// Keys and their values, as typed.
using Keys = std::map<std::string, std::string>;

struct Choice {
    std::string value;
    std::string label;
    /// A heading for it in a long list.
    std::string group{};
    /// The side that it belongs to, for its colour.
    std::string side{};
    /// It is accepted, but not offered, since nothing in this battle calls for it.
    bool unlisted = false;
};

/// The last three are text that the question reads for itself, and that the page has an editor for.
enum class Input : std::uint8_t { choice, flag, whole, decimal, counters, levels, roster };

/// Where the page puts a key: in sight, among the rarer ones, or among the figures from the player's own rulebook.
enum class Shown : std::uint8_t { always, more, base };

struct Key {
    std::string name;
    std::string label;
    Input input = Input::choice;
    /// Empty for a key that may be left blank.
    std::string fallback{};
    std::vector<Choice> choices{};
    int least = 0;
    int most = 0;
    std::string help{};
    /// What a blank stands for.
    std::string blank{};
    Shown shown = Shown::always;
    /// The page keeps one value of it for the whole battle, whichever question asks.
    bool shared = false;
    /// It says who or what is in question. Giving it another value on the page begins a new question.
    bool subject = false;
    /// As for a choice.
    bool unlisted = false;
    /// The subject that it describes, if any, and which it must not outlast.
    std::string about{};
    /// For counters: they are of the side that the key `side` does not name.
    bool enemy = false;
    /// For counters: the one arm that they must be of, if any.
    std::string arm{};

    [[nodiscard]] bool is_number() const { return input == Input::whole || input == Input::decimal; }
    [[nodiscard]] Key explained(std::string text) const;
    [[nodiscard]] Key blank_for(std::string meaning) const;
    [[nodiscard]] Key rare() const;
    [[nodiscard]] Key listed_if(bool matters) const;
    [[nodiscard]] Key base() const;
    [[nodiscard]] Key kept() const;
    [[nodiscard]] Key as_subject() const;
    [[nodiscard]] Key of(std::string subject_name) const;
};

Key choice_key(std::string name, std::string label, std::vector<Choice> choices, std::string fallback);
Key flag_key(std::string name, std::string label, bool fallback = false);
Key number_key(std::string name, std::string label, int least, int most, std::optional<int> fallback = std::nullopt);
Key decimal_key(std::string name, std::string label, int least, int most, std::optional<int> fallback = std::nullopt);

/// "heavy-cavalry" as "Heavy cavalry".
std::string spaced(std::string_view name);
std::vector<Choice> choices_of(const std::vector<std::string>& values);

template <class Enum, std::size_t Size>
std::vector<Choice> choices_of(const Table<Enum, std::string_view, Size>& names) {
    return choices_of({names.values.begin(), names.values.end()});
}

/// Throws BadName, with the nearest of `names` and all of them.
[[noreturn]] void refuse_name(std::string_view what, std::string_view wrong, const std::vector<std::string>& names);

/// A question's keys, checked and with their defaults filled in.
class Asked {
public:
    /// The names in `typed` must be those of `keys`. Throws BadName for a value that its key does not take.
    Asked(const std::vector<Key>& keys, const Keys& typed);

    /// Whether it has a value, and whether that was typed rather than the default.
    [[nodiscard]] bool has(const std::string& name) const { return !text(name).empty(); }
    [[nodiscard]] bool typed(const std::string& name) const { return values_.at(name).typed; }
    /// As `has`, for a key that only some questions take.
    [[nodiscard]] bool has_any(const std::string& name) const { return values_.contains(name) && has(name); }

    [[nodiscard]] const std::string& text(const std::string& name) const { return values_.at(name).text; }
    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "yes"; }
    /// A blank is 0.
    [[nodiscard]] double decimal(const std::string& name) const { return values_.at(name).number; }
    /// For a choice, its place in the list.
    [[nodiscard]] int number(const std::string& name) const { return static_cast<int>(decimal(name)); }

private:
    struct Value {
        std::string text;
        double number = 0;
        bool typed = false;
    };

    static Value read(const Key& key, const std::string& text);

    std::map<std::string, Value> values_;
};

/// The parts between the separators, trimmed, and without the empty ones.
std::vector<std::string> parts_of(std::string_view text, std::string_view separators);
/// Throws BadName, naming `what`, unless the text is a number in that range.
double decimal_in(std::string_view text, int least, int most, std::string_view what);
int whole_in(std::string_view text, int least, int most, std::string_view what);

struct Die {
    /// 0 for a question with nothing to roll.
    int sides = 0;
    /// What each pip stands for, if not a number.
    std::vector<std::string> faces{};
};

class Answer;

struct Question {
    std::string name;
    std::string title;
    std::string summary;
    std::vector<Key> keys;
    std::function<void(const Asked&, Answer&)> answer;
    Die die{};
    /// A clock or a tally, whose keys are the record of a game.
    bool record = false;
};

}  // namespace vedette::companion

#include "formats/read/goals/vocabulary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/nearest.hpp"
#include "core/words.hpp"

namespace vedette::goals {
namespace {

std::string as_one_word(std::string_view text) {
    return fmt::format("{}", fmt::join(words_of(text), "-"));
}

}  // namespace

void Dictionary::add(Piece piece, std::string_view name) {
    all_.add(piece);
    if (!name.empty()) words_[as_one_word(name)].add(piece);
}

std::optional<Pieces> Dictionary::select(const Field& field, std::string_view text) const {
    const auto find = [&](const std::string& word) {
        const auto exact = words_.find(word);
        if (exact != words_.end()) return exact;
        return std::ranges::find_if(words_, [&](const auto& entry) { return same_name(entry.first, word); });
    };
    constexpr std::size_t most_words = 12;
    const std::vector<std::string> words = words_of(text);
    if (field.over_limit(words.size(), most_words, "words")) return std::nullopt;
    if (words.empty() || words.back() == "not") {
        field.fault(R"(say which pieces, as in "infantry" or "cavalry not guard")");
        return std::nullopt;
    }
    Pieces pieces = all_;
    bool without = false;
    for (auto word = words.begin(); word != words.end();) {
        if (*word == "not") {
            without = true;
            ++word;
            continue;
        }
        // A word means what it does alone. Only a name such as "Prince Eugene" needs those that follow it.
        auto end = word + 1;
        auto found = find(*word);
        for (auto last = words.end(); found == words_.end() && last > word + 1; --last) {
            found = find(fmt::format("{}", fmt::join(word, last, "-")));
            end = last;
        }
        if (found == words_.end()) {
            std::vector<std::string> known;
            known.reserve(words_.size());
            for (const auto& entry : words_) known.push_back(entry.first);
            const Nearest nearest = nearest_to(*word, known);
            field.fault(fmt::format("there is no piece or kind of piece \"{}\"; {}", *word,
                                    nearest.near ? "did you mean \"" + nearest.name + "\"?"
                                                 : "use a side, infantry, cavalry, artillery, leaders, or an id"));
            return std::nullopt;
        }
        pieces = std::exchange(without, false) ? pieces - found->second : pieces & found->second;
        word = end;
    }
    return pieces;
}

}  // namespace vedette::goals

#include "cli/commands/terminal.hpp"

#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands/lines.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/journal.hpp"
#include "game/roll.hpp"

namespace vedette::cli {
namespace {

std::optional<std::string> typed_answer(std::string_view question) {
    constexpr std::size_t longest = 4096;
    fmt::print(stderr, "{}", question);
    return read_line(std::cin, longest);
}

bool is_word(std::string_view typed, std::string_view word) {
    return words_of(typed) == words_of(word);
}

bool confirmed(const std::string& cost) {
    const std::string answer = typed_answer(cost + " Go on? (yes/no) ").value_or("");
    return is_word(answer, "yes") || is_word(answer, "y");
}

void show_choices(const Json& view) {
    fmt::print(stderr, "\n{}\n", view.value("prompt", ""));
    if (view.contains("roll")) {
        const std::vector<std::string> names = view.at("roll").at("names");
        fmt::print(stderr, "Type the faces{}, or dice to have them rolled for you.\n",
                   names.empty() ? "" : " (" + listed(names, "or") + ")");
        return;
    }
    int number = 0;
    for (const Json& offer : view.at("actions")) {
        const std::string note = offer.value("note", "");
        fmt::print(stderr, "{:4}. {} [{}]{}{}\n", ++number, offer.value("label", ""), offer.value("action", ""),
                   note.empty() ? "" : ": ", note);
    }
    fmt::print(stderr, "Type a number, an action, edit …, {}resign or quit.\n",
               view.value("can_undo", false) ? "undo, " : "");
}

/// The offer named by its number or its text. Other text is left for the rules to judge.
Json offer_named(const Json& offers, const std::string& typed) {
    int number = 0;
    for (const Json& offer : offers) {
        if (typed == std::to_string(++number) || is_word(typed, offer.value("action", ""))) return offer;
    }
    if (typed.find_first_not_of("0123456789") == std::string::npos) {
        throw Refused(fmt::format("Choose a number from 1 to {}.", number));
    }
    return {{"action", typed}};
}

}  // namespace

void Terminal::tell_news(Side side) {
    constexpr std::size_t page = 500;
    for (;;) {
        const Json entries = game_.log(viewer_for(side), told_[side], page);
        if (entries.empty()) return;
        for (const Json& entry : entries) fmt::print(stderr, "  {}\n", entry.value("text", ""));
        told_[side] += entries.size();
    }
}

bool Terminal::ask(Side side) {
    tell_news(side);
    const Json view = game_.view(viewer_for(side));
    show_choices(view);
    for (;;) {
        const std::optional<std::string> typed = typed_answer(game_.info().sides[side] + "> ");
        if (!typed || is_word(*typed, "quit")) return false;
        if (typed->empty()) continue;
        try {
            if (is_word(*typed, "undo")) {
                game_.undo(side);
                // The log has shrunk, and its numbers will be used again.
                for (const Side reader : both_sides) {
                    std::size_t& told = told_[reader];
                    while (told > 0 && game_.log(viewer_for(reader), told - 1, 1).empty()) --told;
                }
            } else if (is_word(*typed, "resign")) {
                game_.resign(side);
            } else if (lower_case(*typed).starts_with(edit_prefix)) {
                game_.edit(side, typed->substr(edit_prefix.size()));
            } else if (view.contains("roll")) {
                game_.act(side, is_dice_action(*typed) ? *typed : fmt::format("{} {}", dice_action, *typed));
            } else {
                const Json offer = offer_named(view.at("actions"), *typed);
                if (offer.contains("confirm") && !confirmed(offer.value("confirm", ""))) continue;
                game_.act(side, offer.value("action", ""));
            }
            return true;
        } catch (const Refused& refusal) {
            fmt::print(stderr, "{}\n", refusal.what());
        }
    }
}

}  // namespace vedette::cli

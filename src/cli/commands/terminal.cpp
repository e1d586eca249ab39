#include "cli/commands/terminal.hpp"

#include <fmt/format.h>

#include <iostream>

#include "cli/commands/lines.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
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

void show_choices(const DecisionView& view) {
    fmt::print(stderr, "\n{}\n", view.prompt);
    if (view.roll) {
        fmt::print(stderr, "Type the faces{}, or dice to have them rolled for you.\n",
                   view.face_names.empty() ? "" : " (" + listed(view.face_names, "or") + ")");
        return;
    }
    int number = 0;
    for (const Offer& offer : view.offers)
        fmt::print(stderr, "{:4}. {} [{}]{}{}\n", ++number, offer.label, offer.action, offer.note.empty() ? "" : ": ",
                   offer.note);
    fmt::print(stderr, "Type a number, an action, edit …, {}resign or quit.\n", view.undoable > 0 ? "undo, " : "");
}

/// The offer named by its number or its text. Other text is left for the rules to judge.
Offer offer_named(const std::vector<Offer>& offers, const std::string& typed) {
    int number = 0;
    for (const Offer& offer : offers) {
        if (typed == std::to_string(++number) || is_word(typed, offer.action)) return offer;
    }
    if (typed.find_first_not_of("0123456789") == std::string::npos) {
        throw Refused(fmt::format("Choose a number from 1 to {}.", number));
    }
    return {.action = typed};
}

}  // namespace

void Terminal::tell_news(Side side) {
    const Journal& journal = game_.journal();
    for (; told_[side] < journal.entries(viewer_for(side)); ++told_[side])
        fmt::print(stderr, "  {}\n", journal.entry(viewer_for(side), told_[side]).text());
}

bool Terminal::ask(Side side) {
    tell_news(side);
    const DecisionView view = game_.decision(viewer_for(side));
    show_choices(view);
    for (;;) {
        const std::optional<std::string> typed = typed_answer(game_.info().sides[side] + "> ");
        if (!typed || is_word(*typed, "quit")) return false;
        if (typed->empty()) continue;
        try {
            if (is_word(*typed, "undo")) {
                game_.undo(side);
                // The log has shrunk, and its numbers will be used again.
                for (const Side reader : both_sides)
                    told_[reader] = std::min(told_[reader], game_.journal().entries(viewer_for(reader)));
            } else if (is_word(*typed, "resign")) {
                game_.resign(side);
            } else if (lower_case(*typed).starts_with(edit_prefix)) {
                game_.edit(side, typed->substr(edit_prefix.size()));
            } else if (view.roll) {
                game_.act(side, is_dice_action(*typed) ? *typed : fmt::format("{} {}", dice_action, *typed));
            } else {
                const Offer offer = offer_named(view.offers, *typed);
                if (!offer.confirm.empty() && !confirmed(offer.confirm)) continue;
                game_.act(side, offer.action);
            }
            return true;
        } catch (const Refused& refusal) {
            fmt::print(stderr, "{}\n", refusal.what());
        }
    }
}

}  // namespace vedette::cli

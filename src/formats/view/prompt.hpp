#pragma once

#include <string>

#include "core/decisions.hpp"
#include "core/side.hpp"

namespace vedette {

/// What to tell the side that decides, and what the others are told that it is doing.
struct Prompt {
    std::string ask;
    std::string doing;
};

/// What the viewer is told of the decision in hand. `Prompter{say}(decision)` gives its Prompt.
template <class Prompter, class Phrases>
std::string prompt_for(const Phrases& say, Viewer viewer) {
    return decisions::with_top<std::string>(say, [&](const auto& top) {
        const Side side = top.side(say);
        const std::string& army = say.scenario.armies[side].title;
        const Prompt prompt = Prompter{say}(top);
        return viewer == viewer_for(side) ? army + ": " + prompt.ask : "The " + army + " are " + prompt.doing + ".";
    });
}

}  // namespace vedette

#include "game/roll.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/rulebook.hpp"

namespace vedette {
namespace {

/// Said, and not inferred from a short list, so that a face left out by mistake is still refused.
constexpr const char* rest_word = "rest";

std::vector<std::string> distinct_names(const Roll& roll) {
    std::vector<std::string> names = roll.names;
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

int face_from(const std::string& word, const Roll& roll) {
    if (roll.names.empty()) {
        const int face = number_from(word).value_or(0);
        if (face >= 1 && face <= roll.faces) return face;
        throw Refused(fmt::format(R"(This die shows 1 to {}, and not "{}")", roll.faces, word));
    }
    const auto found = std::ranges::find(roll.names, word);
    if (found != roll.names.end()) return 1 + static_cast<int>(found - roll.names.begin());
    throw Refused(fmt::format(R"(This die shows {}, and not "{}")", listed(distinct_names(roll), "or"), word));
}

std::string title_of(RuleId rule) {
    const auto found = std::ranges::find(rulebook(), rule.id, &RuleLine::id);
    return found == rulebook().end() ? rule.id : found->title;
}

}  // namespace

bool is_dice_action(std::string_view action) {
    const std::vector<std::string> words = words_of(action);
    return !words.empty() && words[0] == dice_action;
}

std::vector<int> faces_in(std::string_view action, const Roll& roll) {
    std::string spaced(action);
    std::ranges::replace(spaced, ',', ' ');
    std::vector<std::string> words = words_of(spaced);
    const bool rest = words.size() > 1 && words.back() == rest_word;
    if (rest) words.pop_back();
    const int given = static_cast<int>(words.size()) - 1;
    if (!is_dice_action(action) || given > roll.dice || (given > 0 && given < roll.dice && !rest)) {
        throw Refused(fmt::format(R"(The game is waiting for {}: give "dice" and then {}{})",
                                  counted(roll.dice, "die", "dice"), counted(roll.dice, "face"),
                                  roll.dice > 1 ? R"(, or fewer and then "rest" to have the others rolled)" : ""));
    }
    std::vector<int> faces;
    for (std::size_t i = 1; i < words.size(); ++i) faces.push_back(face_from(words[i], roll));
    return faces;
}

std::string dice_action_text(const std::vector<int>& faces, const Roll& roll) {
    std::string text = dice_action;
    for (const int face : faces) text += " " + (roll.names.empty() ? std::to_string(face) : roll.names.at(face - 1));
    if (!faces.empty() && std::ssize(faces) < roll.dice) text += fmt::format(" {}", rest_word);
    return text;
}

Offer dice_offer(const std::string& action) {
    return {action, action == dice_action ? "Let Vedette roll" : "Enter these dice"};
}

DecisionView roll_view(const ScenarioInfo& info, const Roll& roll, Side thrower, Viewer viewer) {
    constexpr int usual_faces = 6;
    const std::string roller = capitalised(info.sides[roll.roller]);
    DecisionView view{.prompt = fmt::format("The {} side is rolling dice.", roller),
                      .roll = JsonObject{{"side", info.sides[roll.roller]}}};
    // Its rule, or the number of its dice, would tell what has befallen a unit out of sight.
    if (!roll.audience.includes(viewer) && viewer != viewer_for(thrower)) return view;
    const bool told = !roll.purpose.empty() && roll.audience.includes(viewer);
    const std::string dice = roll.faces == usual_faces ? counted(roll.dice, "die", "dice")
                                                       : fmt::format("a number from 1 to {}", roll.faces);
    view.prompt = fmt::format("Roll {} for the {} side: {}.", dice, roller, told ? roll.purpose : title_of(roll.rule));
    view.face_names = distinct_names(roll);
    view.roll->add({{"rule", roll.rule.id}, {"dice", roll.dice}, {"faces", roll.faces}, {"names", view.face_names}});
    if (viewer == viewer_for(thrower)) view.offers.push_back(dice_offer(dice_action));
    return view;
}

}  // namespace vedette

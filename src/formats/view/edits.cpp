#include "formats/view/edits.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "core/nearest.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/spellings.hpp"

namespace vedette {
namespace {

void read_award(const ScenarioInfo& info, const std::vector<std::string>& words, Edit& edit) {
    require(words.size() == 3, "Write score SIDE POINTS, as in score " + info.sides[Side::first] + " -1");
    const auto& sides = info.sides.values;
    if (!same_name(words[1], sides[0]) && !same_name(words[1], sides[1]))
        refuse_name("side", words[1], {sides.begin(), sides.end()});
    edit.side = info.side_named(words[1]);
    const std::string_view number = words[2];
    const bool is_signed = number[0] == '+' || number[0] == '-';
    const double size = real_from(number.substr(is_signed ? 1 : 0)).value_or(0);
    require(size > 0 && size <= most_award && std::fmod(size, 0.5) == 0,
            fmt::format("A score changes by up to {} either way, and by nothing finer than a half", most_award));
    edit.points = number[0] == '-' ? -size : size;
}

}  // namespace

Edit edit_from(const ScenarioInfo& info, std::string_view text) {
    constexpr std::size_t longest = 200;
    constexpr Table<Change, std::string_view, 5> verbs{{"move", "weaken", "restore", "remove", "score"}};
    require(text.size() <= longest, fmt::format("An edit has at most {} characters", longest));
    const std::vector<std::string> words = words_of(boost::replace_all_copy(std::string(text), ",", " "));
    const auto kind = words.size() < 2 ? std::nullopt : key_named(verbs, words[0]);
    if (!kind) {
        throw Refused(
            "An edit is move UNIT PLACE, weaken UNIT, restore UNIT [PLACE], remove UNIT or score SIDE POINTS");
    }
    Edit edit{.change = *kind, .text = boost::join(words, " ")};
    if (edit.change == Change::score) {
        read_award(info, words, edit);
        return edit;
    }
    edit.unit = words[1];
    edit.place.assign(words.begin() + 2, words.end());
    const bool placed = !edit.place.empty();
    require(placed || edit.change != Change::move, "Say where it is to go");
    require(!placed || edit.change == Change::move || edit.change == Change::restore, "Name one unit, and no place");
    return edit;
}

void refuse_name(std::string_view kind, const std::string& wrong, const std::vector<std::string>& names) {
    const std::string nearest =
        names.empty() ? "" : fmt::format(R"(; the nearest is "{}")", nearest_to(wrong, names).name);
    throw Refused(fmt::format(R"(There is no {} "{}"{})", kind, wrong, nearest));
}

void require(bool so, const std::string& or_else) {
    if (!so) throw Refused(capitalised(or_else));
}

int whole_points(const Edit& edit) {
    require(std::fmod(edit.points, 1) == 0, "This battle is scored in whole numbers");
    return static_cast<int>(edit.points);
}

void refuse_if(Objection objection, const std::string& name) {
    if (objection != nullptr) throw Refused(capitalised(fmt::format(fmt::runtime(objection), name)));
}

std::string award_words(const std::string& army, double points, std::string_view point) {
    const std::string amount = fmt::format("{:g} {}{}", std::abs(points), point, std::abs(points) == 1 ? "" : "s");
    return points > 0 ? fmt::format("gives {} {}", army, amount) : fmt::format("takes {} from {}", amount, army);
}

}  // namespace vedette

#include "companion/answer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/read/rulebook.hpp"
#include "formats/view/working.hpp"

namespace vedette::companion {

Answer::Answer(Die die, bool rolling, std::vector<int> pips)
    : die_(std::move(die)), rolling_(rolling), pips_(std::move(pips)), chance_(vedette::Key{}) {
    chance_.supply(pips_);
    chance_.record_into(&used_);
    for (const char* list : {"notes", "working", "odds", "offers"}) json_[list] = Json::array();
    roll_ = {{"throws", Json::array()}, {"results", Json::array()}, {"needed", nullptr}};
}

void Answer::fact(const char* name, Json value) {
    json_[name] = std::move(value);
}

void Answer::headline(std::string text) {
    json_["headline"] = std::move(text);
}

void Answer::note(std::string text, RuleId rule) {
    cite(rule);
    json_["notes"].push_back({{"text", std::move(text)}, {"rule", rule.id}});
}

void Answer::result(std::string text, RuleId rule) {
    cite(rule);
    roll_["results"].push_back({{"text", std::move(text)}, {"rule", rule.id}});
}

void Answer::add_sum(Json sum) {
    for (const Json& term : sum["terms"]) cited_.insert(term["rule"].get<std::string>());
    json_["working"].push_back(std::move(sum));
}

void Answer::working(const std::string& title, const Tally& sum) {
    add_sum(working_json(title, sum));
}

void Answer::working(const std::string& title, const FractionTally& sum) {
    add_sum(working_json(title, sum));
}

void Answer::odds(const std::string& title, const std::vector<Bar>& outcomes) {
    Json bars = Json::array();
    for (const Bar& outcome : outcomes) bars.push_back({{"label", outcome.label}, {"chance", outcome.chance}});
    json_["odds"].push_back({{"title", title}, {"outcomes", bars}});
}

void Answer::odds(const std::string& title, const Distribution& counts) {
    std::vector<Bar> outcomes;
    for (const double chance : counts.chances()) outcomes.push_back({std::to_string(outcomes.size()), chance});
    odds(title, outcomes);
    json_["odds"].back()["mean"] = counts.mean();
}

void Answer::offer(const std::string& label, const Keys& changes) {
    json_["offers"].push_back({{"label", label}, {"keys", changes}});
}

void Answer::roll(const std::string& title, int count, int hits_on, const std::function<void()>& referee) {
    const std::size_t first = used_.size();
    const auto show = [&] {
        if (used_.size() == first) return;
        std::vector<bool> scored;
        for (std::size_t i = first; i < used_.size(); ++i) scored.push_back(hits_on > 0 && used_[i] >= hits_on);
        roll_["throws"].push_back({{"title", title}, {"faces", faces_from(first)}, {"scored", scored}});
    };
    try {
        referee();
    } catch (const RollNeeded& need) {
        show();
        const int left = count - static_cast<int>(used_.size() - first);
        const auto line = std::ranges::find(rulebook(), need.rule.id, &RuleLine::id);
        roll_["needed"] = {{"title", left > 0 || line == rulebook().end() ? title : line->title},
                           {"count", std::max(1, left)}};
        throw;
    }
    show();
}

int Answer::coming(int count, int face) const {
    if (used_.size() + count > pips_.size()) return 0;
    return static_cast<int>(std::ranges::count(std::span(pips_).subspan(used_.size(), count), face));
}

void Answer::mark_hits(const std::vector<bool>& scored) {
    if (!scored.empty()) roll_["throws"].back()["scored"] = scored;
}

Json Answer::faces_from(std::size_t first) const {
    Json faces = Json::array();
    for (std::size_t i = first; i < used_.size(); ++i) {
        faces.push_back(die_.faces.empty() ? Json(used_[i]) : Json(die_.faces[used_[i] - 1]));
    }
    return faces;
}

Json Answer::json() const {
    Json all = json_;
    all["reconstructed"] = Json::array();
    for (const RuleLine& line : rulebook()) {
        if (line.origin == "reconstructed" && cited_.contains(line.id))
            all["reconstructed"].push_back({{"rule", line.id}, {"title", line.title}});
    }
    if (rolling_) {
        all["roll"] = roll_;
        all["roll"]["faces"] = faces_from(0);
    }
    return all;
}

std::string percent(double chance) {
    constexpr double unseen = 0.005;
    constexpr double rounding_error = 1e-12;
    if (chance > 0 && chance < unseen) return "<1%";
    if (chance >= 1 - unseen && chance < 1 - rounding_error) return ">99%";
    return fmt::format("{:.0f}%", 100 * chance);
}

}  // namespace vedette::companion

#include "companion/answer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette::companion {
namespace {

JsonList notes_json(const std::vector<Answered::Note>& remarks) {
    return list_of(remarks, [](const auto& each) { return JsonObject{{"text", each.text}, {"rule", each.rule.id}}; });
}

JsonObject chart_json(const Answered::Chart& chart) {
    const auto bar_json = [](const Bar& bar) { return JsonObject{{"label", bar.label}, {"chance", bar.chance}}; };
    JsonObject json{{"title", chart.title}, {"outcomes", list_of(chart.outcomes, bar_json)}};
    if (chart.mean) json.add("mean", chart.mean);
    return json;
}

JsonObject roll_json(const Answered& said) {
    const auto faces = [&](const std::vector<int>& pips) {
        return list_of(
            pips, [&](int pip) { return said.die.faces.empty() ? JsonText(pip) : JsonText(said.die.faces[pip - 1]); });
    };
    JsonList throws;
    for (const auto& [title, pips, scored] : said.throws)
        throws.add({{"title", title}, {"faces", faces(pips)}, {"scored", scored}});
    std::optional<JsonObject> needed;
    if (said.needed) needed = JsonObject{{"title", said.needed->title}, {"count", said.needed->count}};
    return {{"throws", throws}, {"results", notes_json(said.results)}, {"needed", needed}, {"faces", faces(said.pips)}};
}

}  // namespace

JsonObject Answered::json() const {
    const auto suggestion_json = [](const Suggestion& each) {
        return JsonObject{{"label", each.label}, {"keys", each.keys}};
    };
    const auto rule_json = [](const RuleLine& line) { return JsonObject{{"rule", line.id}, {"title", line.title}}; };
    JsonObject all{{"headline", headline},
                   {"notes", notes_json(notes)},
                   {"working", workings},
                   {"odds", list_of(odds, chart_json)},
                   {"offers", list_of(offers, suggestion_json)},
                   {"reconstructed", list_of(reconstructed, rule_json)}};
    for (const auto& [name, value] : facts) all.add(name, value);
    if (rolling) all.add("roll", roll_json(*this));
    return all;
}

Answer::Answer(Die die, bool rolling, std::vector<int> pips)
    : pips_(std::move(pips)), chance_(vedette::Key{}), said_{.rolling = rolling, .die = std::move(die)} {
    chance_.supply(pips_);
    chance_.record_into(&said_.pips);
}

void Answer::fact(const char* name, JsonValue value) {
    said_.facts.insert_or_assign(name, JsonText(value));
}

void Answer::headline(std::string text) {
    said_.headline = std::move(text);
}

void Answer::note(std::string text, RuleId rule) {
    cite(rule);
    said_.notes.push_back({std::move(text), rule});
}

void Answer::result(std::string text, RuleId rule) {
    cite(rule);
    said_.results.push_back({std::move(text), rule});
}

void Answer::working(Working sum) {
    for (const Working::Line& term : sum.terms) cite(term.rule);
    said_.workings.push_back(std::move(sum));
}

void Answer::odds(const std::string& title, const std::vector<Bar>& outcomes) {
    said_.odds.push_back({title, outcomes});
}

void Answer::odds(const std::string& title, const Distribution& counts) {
    std::vector<Bar> outcomes;
    for (const double chance : counts.chances()) outcomes.push_back({std::to_string(outcomes.size()), chance});
    said_.odds.push_back({title, outcomes, counts.mean()});
}

void Answer::offer(const std::string& label, const Keys& changes) {
    said_.offers.push_back({label, changes});
}

void Answer::roll(const std::string& title, int count, int hits_on, const std::function<void()>& referee) {
    const std::size_t first = dice_used();
    const auto show = [&] {
        if (dice_used() == first) return;
        Answered::Throw& thrown = said_.throws.emplace_back(Answered::Throw{title});
        for (const int pip : std::span(said_.pips).subspan(first)) {
            thrown.pips.push_back(pip);
            thrown.scored.push_back(hits_on > 0 && pip >= hits_on);
        }
    };
    try {
        referee();
    } catch (const RollNeeded& need) {
        show();
        const int left = count - static_cast<int>(dice_used() - first);
        const auto line = std::ranges::find(rulebook(), need.rule.id, &RuleLine::id);
        said_.needed = {left > 0 || line == rulebook().end() ? title : line->title, std::max(1, left)};
        throw;
    }
    show();
}

int Answer::coming(int count, int face) const {
    if (dice_used() + count > pips_.size()) return 0;
    return static_cast<int>(std::ranges::count(std::span(pips_).subspan(dice_used(), count), face));
}

void Answer::mark_hits(const std::vector<bool>& scored) {
    if (!scored.empty()) said_.throws.back().scored = scored;
}

Answered Answer::finished() const {
    Answered all = said_;
    std::ranges::copy_if(rulebook(), std::back_inserter(all.reconstructed), [&](const RuleLine& line) {
        return line.origin == "reconstructed" && cited_.contains(line.id);
    });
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

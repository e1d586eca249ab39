#include "lab/findings.hpp"

#include <nlohmann/json.hpp>

#include "formats/read/rulebook.hpp"
#include "lab/sentences.hpp"

namespace vedette::lab {
namespace {

Json estimate_json(const Estimate& estimate) {
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json by_side(const PerSide<std::string>& sides, const auto& value_for) {
    Json both = Json::object();
    for (const Side side : both_sides) both[sides[side]] = value_for(side);
    return both;
}

Json bars_json(const auto& bars, const char* name) {
    Json all = Json::array();
    for (const auto& [value, bar] : bars) all.push_back({{name, value}, {"games", bar.games}});
    return all;
}

class RunFindings {
public:
    RunFindings(const Run& run, const RunTotals& totals)
        : run_(run), info_(run.scenario->info()), totals_(totals), games_(totals.margin.count) {}

    [[nodiscard]] Json json() const {
        const auto wins = [&](Side side) { return totals_.wins[static_cast<int>(side)]; };
        const auto rate = [&](Side side) { return estimate_json(share(static_cast<double>(wins(side)), games_)); };
        return {{"label", run_.label},
                {"scenario", info_.id},
                {"title", info_.title},
                {"credits", info_.credits},
                {"ruleset", info_.ruleset},
                {"options", run_.scenario->options()},
                {"bots", by_side(info_.sides, [&](Side side) { return run_.bots[side]; })},
                {"games", games_},
                {"wins", by_side(info_.sides, wins)},
                {"draws", totals_.draws},
                {"unfinished", totals_.unfinished},
                {"win_rate", by_side(info_.sides, rate)},
                {"sentence", run_sentence(info_.sides, totals_)},
                {"mean_turns", totals_.turns.mean().value},
                {"turns", estimate_json(totals_.turns.mean())},
                {"margin", estimate_json(totals_.margin.mean())},
                {"endings", endings()},
                {"lengths", bars_json(totals_.lengths, "turns")},
                {"margins", bars_json(totals_.margins, "margin")},
                {"notable", notable()},
                {"losses", losses()},
                {"places", places()},
                {"rules", rules()}};
    }

private:
    [[nodiscard]] double per_game(std::uint64_t amount) const {
        return games_ == 0 ? 0 : static_cast<double>(amount) / static_cast<double>(games_);
    }

    [[nodiscard]] Json winner(int side) const { return side < 0 ? Json() : Json(info_.sides.values.at(side)); }

    [[nodiscard]] Json endings() const {
        Json all = Json::array();
        for (const auto& [how, games] : totals_.endings) {
            all.push_back({{"winner", winner(how.first)}, {"ending", how.second}, {"games", games}});
        }
        return all;
    }

    /// Seeds are given as text, since JavaScript's numbers cannot hold them all.
    [[nodiscard]] Json notable() const {
        Json all = Json::array();
        if (totals_.margins.empty() || totals_.lengths.empty()) return all;
        const auto add = [&](const std::string& what, const char* measure, const auto& bar) {
            all.push_back({{"what", what}, {"seed", std::to_string(bar.second.seed)}, {measure, bar.first}});
            if (!bar.second.reason.empty())
                all.back().update({{"winner", winner(bar.second.winner)}, {"reason", bar.second.reason}});
        };
        std::uint64_t passed = 0;
        for (const auto& bar : totals_.margins) {
            passed += bar.second.games;
            if (2 * passed < games_) continue;
            add("typical", "margin", bar);
            break;
        }
        add("best for " + info_.sides[Side::first], "margin", *totals_.margins.rbegin());
        add("best for " + info_.sides[Side::second], "margin", *totals_.margins.begin());
        add("shortest", "turns", *totals_.lengths.begin());
        add("longest", "turns", *totals_.lengths.rbegin());
        return all;
    }

    [[nodiscard]] Json losses() const {
        const Legend legend = run_.scenario->legend();
        Json units = Json::array();
        for (const auto& [number, unit] : legend.units) {
            const Count count = totals_.units.contains(number) ? totals_.units.at(number) : Count{};
            units.push_back({{"side", info_.sides[unit.side]},
                             {"label", unit.label},
                             {"strength", unit.strength > 0 ? Json(unit.strength) : Json()},
                             {"lost", per_game(count.amount)},
                             {"destroyed", per_game(count.games)}});
        }
        return {{"measure", legend.measure}, {"units", units}};
    }

    [[nodiscard]] Json places() const {
        Json all = Json::array();
        for (const auto& [place, fights] : totals_.fights) {
            all.push_back({{"place", run_.scenario->place_name(place)},
                           {"fights", per_game(fights)},
                           {"losses", per_game(totals_.losses.at(place))}});
        }
        return all;
    }

    /// In the rulebook's order. A battle's special rules bear its name, and the common ones the ruleset's.
    [[nodiscard]] Json rules() const {
        Json all = Json::array();
        for (const RuleLine& line : rulebook()) {
            const auto found = totals_.rules.find(line.id);
            if (found == totals_.rules.end()) continue;
            all.push_back({{"id", line.id},
                           {"title", line.title},
                           {"special", !line.id.starts_with(line.ruleset + ".")},
                           {"share", per_game(found->second.games)},
                           {"times", per_game(found->second.amount)}});
        }
        return all;
    }

    const Run& run_;
    const ScenarioInfo& info_;
    const RunTotals& totals_;
    std::uint64_t games_;
};

/// The first run is a variant, and this one is its parent under the same values.
bool is_parent_of_first(const Study& study, const Run& run) {
    const Run& first = study.runs[0];
    return run.values == first.values && std::ranges::any_of(*study.variants, [&](const Json& variant) {
               return variant.at("scenario") == first.scenario->info().id &&
                      variant.at("parent") == run.scenario->info().id;
           });
}

Json comparison_json(const Study& study, std::size_t run, const RunTotals& totals, const RunTotals& first) {
    const PerSide<std::string>& sides = study.sides();
    const Contrast& contrast = totals.contrast;
    const std::optional<bool> fairer = is_fairer(totals, first);
    return {{"run", run},
            {"against", 0},
            {"win_rate", by_side(sides, [&](Side side) { return estimate_json(change_in_wins(contrast, side)); })},
            {"margin", estimate_json(contrast.margin.mean())},
            {"turns", estimate_json(contrast.turns.mean())},
            {"differed", contrast.differed},
            {"sentence", contrast_sentence(sides, contrast)},
            {"fairer", fairer ? Json(*fairer ? run : 0) : Json()},
            {"variant_sentence",
             is_parent_of_first(study, study.runs[run]) ? Json(contrast_sentence(sides, reversed(contrast))) : Json()}};
}

}  // namespace

Json findings_json(const Study& study, const Totals& totals) {
    const Inquiry& inquiry = study.inquiry;
    Json runs = Json::array();
    Json comparisons = Json::array();
    const RunTotals none;
    const auto totals_of = [&](std::size_t run) { return totals.games == 0 ? &none : &totals.runs.at(run); };
    for (std::size_t index = 0; index < study.runs.size(); ++index) {
        const RunTotals& run = *totals_of(index);
        runs.push_back(RunFindings(study.runs[index], run).json());
        if (index > 0) comparisons.push_back(comparison_json(study, index, run, *totals_of(0)));
    }
    Json varied = Json::array();
    for (const Variation& variation : inquiry.vary) varied.push_back(variation.name);
    return {{"sides", study.sides().values},
            {"seed", std::to_string(inquiry.seed)},
            {"games_asked", inquiry.games},
            {"finished", totals.games >= inquiry.games},
            {"earlier_games", totals.earlier_games},
            {"effort", inquiry.effort},
            {"varied", varied},
            {"runs", runs},
            {"comparisons", comparisons},
            {"variants", *study.variants}};
}

Json boards_json(const Study& study) {
    Json boards = Json::object();
    for (const Run& run : study.runs) {
        const std::string& id = run.scenario->info().id;
        if (!boards.contains(id)) boards[id] = run.scenario->preview();
    }
    return boards;
}

}  // namespace vedette::lab

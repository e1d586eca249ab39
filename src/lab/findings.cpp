#include "lab/findings.hpp"

#include <algorithm>
#include <set>

#include "formats/read/rulebook.hpp"
#include "lab/sentences.hpp"

namespace vedette::lab {
namespace {

JsonObject estimate_json(const Estimate& estimate) {
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

JsonList bars_json(const auto& bars, const char* name) {
    JsonList all;
    for (const auto& [value, bar] : bars) all.add({{name, value}, {"games", bar.games}});
    return all;
}

class RunFindings {
public:
    RunFindings(const Run& run, const RunTotals& totals)
        : run_(run), info_(run.scenario->info()), totals_(totals), games_(totals.margin.count) {}

    [[nodiscard]] JsonObject json() const {
        const auto wins = [&](Side side) { return totals_.wins[static_cast<int>(side)]; };
        const auto rate = [&](Side side) { return estimate_json(win_rate(totals_, side)); };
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

    [[nodiscard]] std::optional<std::string_view> winner(int side) const {
        return info_.name_of(side < 0 ? std::nullopt : std::optional(static_cast<Side>(side)));
    }

    [[nodiscard]] JsonList endings() const {
        JsonList all;
        for (const auto& [how, games] : totals_.endings) {
            all.add({{"winner", winner(how.first)}, {"ending", how.second}, {"games", games}});
        }
        return all;
    }

    /// Seeds are given as text, since JavaScript's numbers cannot hold them all.
    [[nodiscard]] JsonList notable() const {
        JsonList all;
        if (totals_.margins.empty() || totals_.lengths.empty()) return all;
        const auto add = [&](const std::string& what, const char* measure, const auto& bar) {
            JsonObject game{{"what", what}, {"seed", std::to_string(bar.second.seed)}, {measure, bar.first}};
            if (!bar.second.reason.empty())
                game.add("winner", winner(bar.second.winner)).add("reason", bar.second.reason);
            all.add(game);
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

    [[nodiscard]] JsonObject losses() const {
        const Legend legend = run_.scenario->legend();
        JsonList units;
        for (const auto& [number, unit] : legend.units) {
            const Count count = totals_.units.contains(number) ? totals_.units.at(number) : Count{};
            units.add({{"side", info_.sides[unit.side]},
                       {"label", unit.label},
                       {"strength", null_unless(unit.strength > 0, unit.strength)},
                       {"lost", per_game(count.amount)},
                       {"destroyed", per_game(count.games)}});
        }
        return {{"measure", legend.measure}, {"units", units}};
    }

    [[nodiscard]] JsonList places() const {
        JsonList all;
        for (const auto& [place, fights] : totals_.fights) {
            all.add({{"place", run_.scenario->place_name(place)},
                     {"fights", per_game(fights)},
                     {"losses", per_game(totals_.losses.at(place))}});
        }
        return all;
    }

    /// The author's own, and then in the rulebook's order. A battle's special rules bear its name, and the common ones
    /// the ruleset's.
    [[nodiscard]] JsonList rules() const {
        JsonList all;
        std::vector<RuleLine> lines = run_.scenario->own_rules();
        lines.insert(lines.end(), rulebook().begin(), rulebook().end());
        for (const RuleLine& line : lines) {
            const auto found = totals_.rules.find(line.id);
            if (found == totals_.rules.end()) continue;
            all.add({{"id", line.id},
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
    return run.values == first.values && std::ranges::any_of(study.variants, [&](const Variant& variant) {
               return variant.scenario == first.scenario->info().id && variant.parent == run.scenario->info().id;
           });
}

JsonObject comparison_json(const Study& study, const Totals& totals, std::size_t run) {
    const Contrast& contrast = totals_of(totals, run).contrast;
    const Comparison comparison = compared(study, totals, run);
    return {
        {"run", run},
        {"against", 0},
        {"win_rate", by_side(study.sides(), [&](Side side) { return estimate_json(change_in_wins(contrast, side)); })},
        {"margin", estimate_json(contrast.margin.mean())},
        {"turns", estimate_json(contrast.turns.mean())},
        {"differed", contrast.differed},
        {"sentence", comparison.sentence},
        {"fairer", comparison.fairer},
        {"variant_sentence", comparison.variant_sentence}};
}

}  // namespace

const RunTotals& totals_of(const Totals& totals, std::size_t run) {
    static const RunTotals none;
    return totals.games == 0 ? none : totals.runs.at(run);
}

Estimate win_rate(const RunTotals& totals, Side side) {
    return share(static_cast<double>(totals.wins[static_cast<int>(side)]), totals.margin.count);
}

Comparison compared(const Study& study, const Totals& totals, std::size_t run) {
    const RunTotals& later = totals_of(totals, run);
    Comparison comparison{contrast_sentence(study.sides(), later.contrast)};
    if (is_parent_of_first(study, study.runs[run]))
        comparison.variant_sentence = contrast_sentence(study.sides(), reversed(later.contrast));
    if (const std::optional<bool> fairer = is_fairer(later, totals_of(totals, 0)))
        comparison.fairer = *fairer ? run : 0;
    return comparison;
}

JsonObject run_json(const Run& run, const RunTotals& totals) {
    return RunFindings(run, totals).json();
}

JsonObject findings_json(const Study& study, const Totals& totals) {
    const Inquiry& inquiry = study.inquiry;
    JsonList runs;
    JsonList comparisons;
    for (std::size_t run = 0; run < study.runs.size(); ++run) {
        runs.add(RunFindings(study.runs[run], totals_of(totals, run)));
        if (run > 0) comparisons.add(comparison_json(study, totals, run));
    }
    return {{"sides", study.sides().values},
            {"seed", std::to_string(inquiry.seed)},
            {"games_asked", inquiry.games},
            {"finished", totals.games >= inquiry.games},
            {"earlier_games", totals.earlier_games},
            {"effort", inquiry.effort},
            {"varied", list_of(inquiry.vary, [](const Variation& variation) { return variation.name; })},
            {"runs", runs},
            {"comparisons", comparisons},
            {"variants", study.variants}};
}

JsonObject boards_json(const Study& study) {
    JsonObject boards;
    std::set<std::string> ids;
    for (const Run& run : study.runs) {
        const std::string& id = run.scenario->info().id;
        if (ids.insert(id).second) boards.add(id, run.scenario->preview(Viewer::spectator));
    }
    return boards;
}

}  // namespace vedette::lab

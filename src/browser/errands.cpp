#include "browser/errands.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <nlohmann/json.hpp>
#include <utility>

#include "browser/chronicles.hpp"
#include "browser/port.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "lab/bench.hpp"
#include "service/tokens.hpp"

namespace vedette::browser {
namespace {

/// Long enough to make little of its sending, and short enough that a study's figures keep moving.
constexpr double seconds_for_a_batch = 0.4;
constexpr std::uint64_t largest_batch = 500;
/// So that one long batch does not leave the other cores idle.
constexpr std::uint64_t batches_ahead_for_a_core = 4;

/// An errand's body is a list of these, but a review's is a save.
JsonObject battle_json(const Scenario& scenario) {
    return {{"scenario_id", scenario.info().id}, {"options", scenario.options()}, {"scenario", scenario.tree()}};
}

/// A Worker's next errand is usually of the same battle, and reading one takes longer than many a decision.
const std::vector<std::shared_ptr<const Scenario>>& scenarios_in(std::string_view body) {
    static std::string last;
    static std::vector<std::shared_ptr<const Scenario>> scenarios;
    if (body == last) return scenarios;
    std::vector<std::shared_ptr<const Scenario>> read;
    for (const Json& each : Json::parse(body)) read.push_back(saved_scenario(each));
    last = body;
    return scenarios = std::move(read);
}

PerSide<std::string> bots_in(const Json& pair) {
    return {{pair.at(0).get<std::string>(), pair.at(1).get<std::string>()}};
}

JsonObject games_played(const Json& work, std::string_view body) {
    const auto& scenarios = scenarios_in(body);
    const auto start = std::chrono::steady_clock::now();
    // As text, since the message passes through JavaScript's numbers.
    const std::uint64_t first = std::stoull(work.at("seed").get<std::string>());
    JsonList games;
    for (std::uint64_t index = 0; index < work.at("seeds").get<std::uint64_t>(); ++index) {
        for (std::size_t run = 0; run < scenarios.size(); ++run) {
            const auto game = scenarios[run]->chronicle(first + index, bots_in(work.at("bots").at(run)),
                                                        work.at("effort"), [] { return false; });
            games.add(chronicled_json(game.value()));
        }
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return {{"games", games}, {"seconds", taken.count()}};
}

JsonObject benched(const Json& work) {
    const std::string bot = work.at("bot");
    const lab::BenchResult result =
        lab::run_bench(*open_scenario(work.at("scenario").get<std::string>()),
                       {.bots = {{bot, bot}}, .seed = 1, .seconds = work.at("seconds"), .effort = work.at("effort")});
    return {{"actions_per_second", static_cast<double>(result.actions) / result.seconds}};
}

JsonObject game_reviewed(const Json& work, std::string_view body) {
    constexpr double least_news = 0.01;
    double told = 0;
    const auto [json, mistakes] = service::reviewed(*parse_save(body), work.at("effort"), [&](double share) {
        if (share < told + least_news) return;
        told = share;
        send({{"is", "progress"}, {"id", work.at("id")}, {"share", share}});
    });
    JsonList pairs;
    for (const auto& [side, after] : mistakes) pairs.add(JsonList{static_cast<int>(side), after});
    return {{"json", json.text()}, {"mistakes", pairs}};
}

JsonObject answer_to(const Json& work, std::string_view body) {
    const Json& kind = work.at("kind");
    if (kind == "games") return games_played(work, body);
    if (kind == "review") return game_reviewed(work, body);
    if (kind == "bench") return benched(work);
    const auto game = scenarios_in(body).at(0)->at_decision(Json::parse(work.at("decision").get<std::string>()));
    if (kind == "hint") {
        const Offer offer = game->hint(game->to_act().value(), work.at("effort"));
        return {{"action", offer.action},
                {"label", offer.label},
                {"note", offer.note},
                {"confirm", offer.confirm},
                {"details", offer.details.text()}};
    }
    const Move move = game->suggest(work.at("bot").get<std::string>(), work.at("effort"));
    JsonObject answer{{"action", move.action}};
    if (move.memory) answer.add("memory", *move.memory);
    return answer;
}

}  // namespace

void work_at(const Json& work, std::string_view body) {
    JsonObject head{{"is", "done"}, {"id", work.at("id")}};
    try {
        send(head, answer_to(work, body).text());
    } catch (const std::bad_alloc&) {
        // No fault of the bot's. As after any crash, another Worker tries.
        throw;
    } catch (const std::exception& error) {
        send(head.add("failed", true), error.what());
    }
}

Json DistantThinker::collect() {
    const Errand errand = std::move(executor_.errands().front());
    executor_.errands().pop_front();
    if (errand.failed) throw std::runtime_error(errand.answer);
    return Json::parse(errand.answer);
}

Json DistantThinker::ask(const Game& game, const JsonObject& work) {
    if (!executor_.errands().empty()) return collect();
    executor_.send_errand(work, JsonList().add(battle_json(game.scenario())).text());
    throw Postponed();  // NOLINT(*-exception-baseclass)
}

Move DistantThinker::suggest(const Game& game, std::string_view bot, double effort, const std::stop_token& stop) {
    const auto decision = service::searches(bot) ? game.decision_in_hand() : std::nullopt;
    if (!decision) return Thinker::suggest(game, bot, effort, stop);
    const Json move = ask(game, {{"kind", "move"}, {"decision", decision->text()}, {"bot", bot}, {"effort", effort}});
    return {move.at("action"), move.contains("memory") ? memory_from({move.at("memory"), "memory"}) : nullptr};
}

Offer DistantThinker::hint(const Game& game, Side side, double effort, const std::stop_token& stop) {
    const auto decision = game.to_act() == side ? game.decision_in_hand() : std::nullopt;
    if (!decision) return Thinker::hint(game, side, effort, stop);
    const Json offer = ask(game, {{"kind", "hint"}, {"decision", decision->text()}, {"effort", effort}});
    return {offer.at("action"), offer.at("label"), offer.at("note"), offer.at("confirm"),
            JsonObject::kept(offer.at("details"))};
}

service::Reviewed DistantThinker::review(const Game& game, double effort, const std::function<void(double)>& progress,
                                         const std::stop_token& /*stop*/) {
    if (executor_.errands().empty()) {
        const std::string save = save_text(game);
        const std::string key = service::digest(JsonText(effort).text() + save);
        executor_.send_errand({{"kind", "review"}, {"effort", effort}, {"key", key}}, save);
        executor_.errands().back().progress = progress;
        throw Postponed();  // NOLINT(*-exception-baseclass)
    }
    const Json answer = collect();
    service::Reviewed review{JsonObject::kept(answer.at("json"))};
    for (const Json& pair : answer.at("mistakes"))
        review.mistakes.emplace_back(pair.at(0).get<Side>(), pair.at(1).get<std::size_t>());
    return review;
}

void DistantThinker::simulate(const lab::Study& study, const lab::Simulation& simulation) {
    const lab::Inquiry& inquiry = study.inquiry;
    std::deque<Errand>& errands = executor_.errands();
    if (errands.empty()) batch_ = 1;
    std::uint64_t next = simulation.done;
    while (!errands.empty() && errands.front().done) {
        const auto seeds = static_cast<double>(errands.front().seeds);
        const Json answer = collect();
        std::vector<Chronicled> row;
        for (const Json& game : answer.at("games")) {
            row.push_back(chronicled_from(game));
            if (row.size() == study.runs.size()) simulation.take(inquiry.seed + next++, std::exchange(row, {}));
        }
        // A browser's clock is coarse, and may say that no time has passed.
        const double fitting = seeds * seconds_for_a_batch / std::max(answer.at("seconds").get<double>(), 0.02);
        batch_ = std::clamp(static_cast<std::uint64_t>(fitting), std::uint64_t{1}, largest_batch);
    }

    for (const Errand& errand : errands) next += errand.seeds;
    const auto has_room = [&] {
        return std::cmp_less(std::ranges::count(errands, false, &Errand::done), cores_) &&
               errands.size() < batches_ahead_for_a_core * cores_;
    };
    while (next < inquiry.games && has_room()) {
        const std::uint64_t seeds = std::min(batch_, 1 + ((inquiry.games - next - 1) / cores_));
        executor_.send_errand(
            {{"kind", "games"},
             {"seed", std::to_string(inquiry.seed + next)},
             {"seeds", seeds},
             {"bots", list_of(study.runs, [](const lab::Run& run) { return run.bots.values; })},
             {"effort", inquiry.effort}},
            list_of(study.runs, [](const lab::Run& run) { return battle_json(*run.scenario); }).text(), seeds);
        next += seeds;
    }
    if (!errands.empty()) throw Postponed();  // NOLINT(*-exception-baseclass)
}

}  // namespace vedette::browser

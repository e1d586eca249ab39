#include "support/toy_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"

namespace vedette::test {
namespace {

class ToyGame : public Game {
public:
    explicit ToyGame(const ToyScenario& scenario) : scenario_(&scenario) { journal_.add({}); }

    [[nodiscard]] const Scenario& scenario() const override { return *scenario_; }
    [[nodiscard]] int turn() const override { return 1 + (count("pass") / 2); }
    [[nodiscard]] std::optional<Side> to_act() const override {
        if (result()) return std::nullopt;
        return count("pass") % 2 == 0 ? Side::first : Side::second;
    }
    [[nodiscard]] std::optional<Result> result() const override {
        if (count("resign") > 0) return Result{.outcome = Outcome::win, .winner = enemy_of(*journal_[records()].side)};
        if (count("pass") == 6) return Result{.outcome = Outcome::draw};
        return std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> offered() const override { return {"pass", "whisper", "break"}; }
    void act(Side side, std::string_view action) override {
        if (std::ranges::count(offered(), action) == 0) throw Refused("no such action");
        repeat({side, std::string(action)});
    }
    void resign(Side side) override { repeat({side, "resign"}); }
    void undo(Side side) override {
        if (journal_[records()].side != side) throw Refused("nothing to undo");
        journal_.remove_last();
    }
    void take_back(Side side) override { undo(side); }
    [[nodiscard]] std::size_t take_back_point(Side) const override { return records(); }
    void edit(Side, std::string_view) override { throw Refused("a toy has no umpire"); }
    [[nodiscard]] std::string describe_edit(Viewer, std::string_view text) const override { return std::string(text); }
    [[nodiscard]] Editable editable(Viewer) const override { return {}; }
    bool follow(const StandingOrders&, Running) override { return false; }
    [[nodiscard]] bool is_running(Side) const override { return false; }
    [[nodiscard]] Offer preview(Side, std::string_view action) const override { return {std::string(action)}; }
    [[nodiscard]] Move suggest(std::string_view, double, const std::stop_token&) const override {
        return {scenario_->think(records())};
    }
    [[nodiscard]] Offer hint(Side side, double effort, const std::stop_token& stop) const override {
        return preview(side, suggest("toy", effort, stop).action);
    }
    [[nodiscard]] std::optional<JsonObject> decision_in_hand() const override { return std::nullopt; }
    [[nodiscard]] Review review(double, const std::function<void(double)>&, const std::stop_token&) const override {
        return {};
    }

    [[nodiscard]] DecisionView decision(Viewer) const override { return {}; }
    [[nodiscard]] JsonObject board(Viewer) const override { return {}; }
    [[nodiscard]] bool kept_from(Viewer) const override { return false; }
    [[nodiscard]] JsonObject state() const override { return {}; }
    [[nodiscard]] const Journal& journal() const override { return journal_; }
    [[nodiscard]] const Terms& terms() const override { return terms_; }
    [[nodiscard]] std::unique_ptr<Game> after(std::size_t actions) const override {
        auto game = std::make_unique<ToyGame>(*this);
        game->journal_ = journal_.until(std::min(actions, records()));
        return game;
    }
    void repeat(const Record& record) override {
        const Audience audience = record.action == "whisper" ? Audience::only(*record.side) : Audience::everyone();
        journal_.add({.side = record.side, .action = record.action, .log = {{LogEntry{record.action}, audience}}});
    }

    [[nodiscard]] std::unique_ptr<Game> with_terms(const Terms&) const override {
        return std::make_unique<ToyGame>(*this);
    }
    [[nodiscard]] std::unique_ptr<Game> guess(Viewer, std::uint64_t) const override { return clone(); }
    [[nodiscard]] std::optional<std::string> fault() const override {
        return count("break") > 0 ? std::optional<std::string>("broken") : std::nullopt;
    }

private:
    [[nodiscard]] int count(std::string_view action) const {
        int times = 0;
        for (std::size_t number = 1; number <= records(); ++number) times += journal_[number].action == action ? 1 : 0;
        return times;
    }

    const ToyScenario* scenario_;
    Journal journal_;
    Terms terms_;
};

}  // namespace

ToyScenario::ToyScenario()
    : Scenario({.info = {.id = "toy",
                         .sides = {{"red", "blue"}},
                         .options = {{.name = "colour", .values = {"a", "b", "c"}}}},
                .tree = std::make_shared<const Json>()}) {}

std::unique_ptr<Game> ToyScenario::start(Terms /*terms*/) const {
    return std::make_unique<ToyGame>(*this);
}

std::unique_ptr<Game> ToyScenario::resume(const Json&) const {
    throw BadFile("a toy game cannot be loaded");
}

}  // namespace vedette::test

#include "support/toy_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/journal.hpp"
#include "game/terms.hpp"

namespace vedette::test {
namespace {

class ToyGame : public Game {
public:
    explicit ToyGame(const ToyScenario& scenario) : scenario_(&scenario) {}

    [[nodiscard]] const Scenario& scenario() const override { return *scenario_; }
    [[nodiscard]] const ScenarioInfo& info() const override { return scenario_->info(); }
    [[nodiscard]] const Options& options() const override { return options_; }
    [[nodiscard]] int turn() const override { return 1 + (count("pass") / 2); }
    [[nodiscard]] std::optional<Side> to_act() const override {
        if (result()) return std::nullopt;
        return count("pass") % 2 == 0 ? Side::first : Side::second;
    }
    [[nodiscard]] std::optional<Result> result() const override {
        if (count("resign") > 0) return Result{.outcome = Outcome::win, .winner = enemy_of(taken_.back().first)};
        if (count("pass") == 6) return Result{.outcome = Outcome::draw};
        return std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> offered() const override { return {"pass", "whisper", "break"}; }
    void act(Side side, std::string_view action) override {
        if (std::ranges::count(offered(), action) == 0) throw Refused("no such action");
        taken_.emplace_back(side, action);
    }
    void resign(Side side) override { taken_.emplace_back(side, "resign"); }
    void undo(Side side) override {
        if (taken_.empty() || taken_.back().first != side) throw Refused("nothing to undo");
        taken_.pop_back();
    }
    void take_back(Side side) override { undo(side); }
    [[nodiscard]] std::size_t take_back_point(Side) const override { return taken_.size(); }
    void edit(Side, std::string_view) override { throw Refused("a toy has no umpire"); }
    [[nodiscard]] std::string describe_edit(Viewer, std::string_view text) const override { return std::string(text); }
    [[nodiscard]] Json editable(Viewer) const override { return {}; }
    bool follow(const StandingOrders&) override { return false; }
    [[nodiscard]] std::vector<Routine> routines() const override { return {}; }
    [[nodiscard]] Json preview(Side, std::string_view action) const override { return {{"action", action}}; }
    [[nodiscard]] std::string suggest(std::string_view, double, const std::stop_token&) const override {
        return scenario_->think(taken_.size());
    }
    [[nodiscard]] Json hint(Side side, double effort, const std::stop_token& stop) const override {
        return preview(side, suggest("toy", effort, stop));
    }

    [[nodiscard]] Json view(Viewer viewer) const override { return {{"log", log(viewer, 0, taken_.size())}}; }
    void append_view(std::string& text, Viewer viewer, std::string&) const override { text += view(viewer).dump(); }
    [[nodiscard]] bool kept_from(Viewer) const override { return false; }
    [[nodiscard]] Json log(Viewer viewer, std::size_t after, std::size_t most) const override {
        Json entries = Json::array();
        std::size_t number = 0;
        for (const auto& [side, action] : taken_) {
            if (action == "whisper" && !sees_secrets_of(viewer, side)) continue;
            if (++number > after && entries.size() < most) entries.push_back(action);
        }
        return entries;
    }

    [[nodiscard]] Json setup() const override { return Json::object(); }
    [[nodiscard]] Json state() const override { return Json::object(); }
    [[nodiscard]] std::string state_text() const override { return "{}"; }
    [[nodiscard]] Json record(std::size_t index) const override { return taken_.at(index).second; }
    [[nodiscard]] std::size_t records() const override { return taken_.size(); }
    [[nodiscard]] const Journal& journal() const override { return journal_; }
    [[nodiscard]] const Terms& terms() const override { return terms_; }
    [[nodiscard]] std::unique_ptr<Game> restarted() const override { return std::make_unique<ToyGame>(*scenario_); }
    [[nodiscard]] std::unique_ptr<Game> after(std::size_t actions) const override {
        auto game = std::make_unique<ToyGame>(*this);
        game->taken_.resize(std::min(actions, taken_.size()));
        return game;
    }
    void repeat(const Record& record) override { act(record.side.value(), record.action); }

    [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<ToyGame>(*this); }
    [[nodiscard]] std::unique_ptr<Game> guess(Viewer, std::uint64_t) const override { return clone(); }
    [[nodiscard]] std::optional<std::string> fault() const override {
        return count("break") > 0 ? std::optional<std::string>("broken") : std::nullopt;
    }

private:
    [[nodiscard]] int count(std::string_view action) const {
        return static_cast<int>(std::ranges::count(taken_, action, &std::pair<Side, std::string>::second));
    }

    const ToyScenario* scenario_;
    Options options_;
    Journal journal_;
    Terms terms_;
    std::vector<std::pair<Side, std::string>> taken_;
};

}  // namespace

ToyScenario::ToyScenario()
    : info_{.id = "toy", .sides = {{"red", "blue"}}, .options = {{.name = "colour", .values = {"a", "b", "c"}}}} {}

Json ToyScenario::preview(Viewer /*viewer*/) const {
    return Json::object();
}

std::unique_ptr<Game> ToyScenario::start(const Key&, Players, RealDice) const {
    return std::make_unique<ToyGame>(*this);
}

std::unique_ptr<Game> ToyScenario::resume(const Json&) const {
    throw BadFile("a toy game cannot be loaded");
}

}  // namespace vedette::test

#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "formats/archive.hpp"
#include "game/game.hpp"
#include "game/journal.hpp"
#include "game/scenario_of.hpp"

namespace vedette {

/// Game, for one ruleset. Beside `Rules`, a Format gives:
///
///     read_scenario(root, info)           the scenario, with any faults reported through the fields
///     archive(archive, scenario, pos)     a position to or from a save
///     text_of(scenario, action), parse(scenario, text)
///     board(…), prompt(…), offers(…)      the parts of a view, from knowledge alone
///     open_ended                          optionally, to say that legal actions are accepted though not offered
///     preview(…)                          optionally, an offer with more detail than a list of them could afford
///     entry(scenario, info, after, event) one line of the log
///     chronicle(…), ending(…)             what an action's events add to a Chronicle, besides the rules that they name
///     legend(scenario), place_name(…)     what a chronicle's numbers stand for
///
/// and `bots_for(scenario)` is found beside its Scenario type. Its rulebook must have a line `RULESET.turn`, which
/// is cited to whoever acts out of turn.
template <class Format>
class GameOf final : public Game {
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;
    using RuleEvents = Events<typename Rules::Event>;
    using Shared = std::shared_ptr<const ScenarioOf<Format>>;

public:
    GameOf(Shared scenario, const Terms& terms) : scenario_(std::move(scenario)), terms_(terms) {
        Record opening;
        RuleEvents events;
        Actions offered;
        Chance chance(terms_.key);
        chance.record_into(&opening.dice);
        turn_start_ = position_ = Rules::start(battle(), chance, &events, offered);
        counters_ = chance.counters();
        write_up(events, position_, opening);
        journal_.add(std::move(opening));
    }

    GameOf(Shared scenario, const Stored& save)
        : scenario_(std::move(scenario)),
          terms_(terms_from(save)),
          counters_(counters_from(save["counters"])),
          position_(position_from(save["position"])),
          turn_start_(position_from(save["turn_start"])) {
        journal_.add(record_from(info(), save["opening"]));
        for (const Json& record : save["history"].list()) {
            journal_.add(action_record_from(info(), record, journal_.size()));
        }
        if (!save["resigned"].is_null()) resigned_ = info().side_named(save["resigned"].text());
        if (!save["undo"].is_null()) restore_undo(save["undo"]);
    }

    [[nodiscard]] const ScenarioInfo& info() const override { return scenario_->info(); }
    [[nodiscard]] const Options& options() const override { return scenario_->resolved.options; }
    [[nodiscard]] int turn() const override { return scenario_->turn(position_, terms_.players); }

    [[nodiscard]] std::optional<Side> to_act() const override {
        return result() ? std::nullopt : Rules::to_act(battle(), position_);
    }

    [[nodiscard]] std::optional<Result> result() const override {
        if (resigned_) return resignation(info(), *resigned_, Rules::largest_margin(battle()));
        return scenario_->result(position_, terms_.players);
    }

    [[nodiscard]] std::vector<std::string> offered() const override {
        std::vector<std::string> texts;
        if (!to_act()) return texts;
        for (const Action& action : actions()) texts.push_back(Format::text_of(battle(), action));
        return texts;
    }

    void act(Side side, std::string_view text) override {
        const Action action = checked(position_, side_to_act(), side, text);
        Record record{side, Format::text_of(battle(), action)};
        RuleEvents events;
        Actions offered;
        Chance chance(terms_.key, counters_);
        chance.record_into(&record.dice);
        Position next = position_;
        Rules::apply(battle(), next, action, chance, &events, offered);
        write_up(events, next, record);

        const bool new_turn = Rules::turn(next) != Rules::turn(position_);
        const bool binding = new_turn || chance.counters() != counters_;
        if (binding || journal_[journal_.size() - 1].side != side) undo_.clear();
        if (!binding) undo_.push_back(position_);
        if (new_turn) turn_start_ = next;
        position_ = next;
        counters_ = chance.counters();
        journal_.add(std::move(record));
    }

    void resign(Side side) override {
        static_cast<void>(side_to_act());
        Record record{side, "resign"};
        tell_result(resignation(info(), side, Rules::largest_margin(battle())), record);
        journal_.add(std::move(record));
        resigned_ = side;
        undo_.clear();
    }

    void undo(Side side) override {
        static_cast<void>(side_to_act());
        if (!can_undo(side)) {
            throw Refused(
                "There is nothing to take back: a roll, a draw, a sighting or an enemy action makes final all that "
                "came before it");
        }
        position_ = undo_.back();
        undo_.pop_back();
        journal_.remove_last();
    }

    [[nodiscard]] Json preview(Side side, std::string_view text) const override {
        const Action action = checked(position_, side_to_act(), side, text);
        const auto knowledge = Rules::knows(battle(), position_, viewer_for(side));
        if constexpr (requires { Format::preview(battle(), info(), knowledge, action); }) {
            return Format::preview(battle(), info(), knowledge, action);
        } else {
            Actions one;
            one.push_back(action);
            return Format::offers(battle(), info(), knowledge, one).at(0);
        }
    }

    [[nodiscard]] std::string suggest(std::string_view bot, double effort) const override {
        return Format::text_of(battle(), choice_of(scenario_->bot(bot), effort));
    }

    [[nodiscard]] Json hint(Side side, double effort) const override {
        if (side != side_to_act()) throw out_of_turn(info());
        const Bot<Rules>& adviser = scenario_->adviser();
        const Situation<Rules> situation(battle(), position_, side, actions());
        Action action = choice_of(adviser, effort);
        if (adviser.second_look) action = adviser.second_look(situation, action);
        Json offer = preview(side, Format::text_of(battle(), action));
        offer["reason"] = adviser.reason(situation, action);
        return offer;
    }

    [[nodiscard]] Json view(Viewer viewer) const override {
        constexpr std::size_t tail = 200;
        const auto knowledge = Rules::knows(battle(), position_, viewer);
        const auto ended = result();
        const auto side = side_of(viewer);
        const std::size_t entries = journal_.entries(viewer);
        Json view;
        view["prompt"] = ended ? result_sentence(info(), *ended) : Format::prompt(battle(), info(), knowledge);
        view["actions"] =
            side && side == to_act() ? Format::offers(battle(), info(), knowledge, actions()) : Json::array();
        view["board"] = Format::board(battle(), info(), knowledge);
        view["log"] = log(viewer, entries - std::min(entries, tail), tail);
        view["open_ended"] = requires { Format::open_ended; };
        view["can_undo"] = side && can_undo(*side);
        return view;
    }

    [[nodiscard]] Json log(Viewer viewer, std::size_t after, std::size_t count) const override {
        return journal_.log(viewer, after, count);
    }

    [[nodiscard]] Json setup() const override {
        return setup_json(scenario_->resolved, terms_, record_json(info(), journal_[0]));
    }

    [[nodiscard]] Json state() const override {
        Json state;
        state["counters"] = {{"rolls", counters_.rolls}, {"draws", counters_.draws}};
        state["position"] = position_json(position_);
        state["turn_start"] = position_json(turn_start_);
        state["resigned"] = resigned_ ? Json(info().sides[*resigned_]) : Json();
        state["undo"] =
            undo_.empty() ? Json() : Json{{"actions", undo_.size()}, {"from", position_json(undo_.front())}};
        return state;
    }

    [[nodiscard]] Json record(std::size_t index) const override { return record_json(info(), journal_[index + 1]); }
    [[nodiscard]] std::size_t records() const override { return journal_.size() - 1; }

    [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(*this); }

    [[nodiscard]] std::unique_ptr<Game> guess(Viewer viewer, std::uint64_t seed) const override {
        auto game = std::make_unique<GameOf>(*this);
        Rng rng(seed);
        game->position_ = Rules::guess(battle(), Rules::knows(battle(), position_, viewer), rng);
        for (Position& earlier : game->undo_)
            earlier = Rules::guess(battle(), Rules::knows(battle(), earlier, viewer), rng);
        return game;
    }

    [[nodiscard]] std::optional<std::string> fault() const override { return Rules::fault(battle(), position_); }

private:
    [[nodiscard]] const typename Rules::Scenario& battle() const { return scenario_->battle; }

    [[nodiscard]] Actions actions() const {
        Actions offered;
        Rules::offer(battle(), position_, offered);
        return offered;
    }

    [[nodiscard]] Action choice_of(const Bot<Rules>& bot, double effort) const {
        const Side side = side_to_act();
        Rng rng = BotSeeds(terms_.key).for_decision(side, journal_.actions_of(side));
        return bot.choose({battle(), position_, side, actions(), effort}, rng);
    }

    [[nodiscard]] Side side_to_act() const {
        if (const auto side = to_act()) return *side;
        throw Refused("The game is over");
    }

    [[nodiscard]] bool can_undo(Side side) const {
        return !undo_.empty() && journal_[journal_.size() - 1].side == side && !result();
    }

    [[nodiscard]] Action checked(const Position& position, std::optional<Side> to_act, std::optional<Side> side,
                                 std::string_view text) const {
        if (!side || side != to_act) throw out_of_turn(info());
        const auto action = Format::parse(battle(), text);
        if (!action) throw not_an_action(info());
        if (const Refusal refusal = Rules::refusal(battle(), position, *action)) throw refused(refusal);
        return *action;
    }

    void tell_result(const Result& result, Record& record) const {
        record.log.push_back({{{"kind", "end"}, {"text", result_sentence(info(), result)}}, Audience::everyone()});
    }

    void write_up(const RuleEvents& events, const Position& after, Record& record) const {
        for (const auto& [event, audience] : events) {
            record.log.push_back({Format::entry(battle(), info(), after, event), audience});
        }
        if (const auto result = scenario_->result(after, terms_.players)) tell_result(*result, record);
    }

    [[nodiscard]] Json position_json(Position position) const {
        Json json;
        Format::archive(Archive::writing(json), battle(), position);
        return json;
    }

    [[nodiscard]] Position position_from(const Stored& stored) const {
        Position position{};
        Format::archive(Archive::reading(stored.table()), battle(), position);
        if (const auto fault = Rules::fault(battle(), position)) throw BadFile("in its position, " + *fault);
        return position;
    }

    /// Replays the actions that could be taken back. If a rule has since changed their effect, they become final.
    void restore_undo(const Stored& undo) {
        const std::size_t count = undo["actions"].count(records());
        Position position = position_from(undo["from"]);
        Chance chance(terms_.key, counters_);
        Actions offered;
        try {
            for (std::size_t i = journal_.size() - count; i < journal_.size(); ++i) {
                const Record& record = journal_[i];
                undo_.push_back(position);
                const Action action = checked(position, Rules::to_act(battle(), position), record.side, record.action);
                Rules::apply(battle(), position, action, chance, nullptr, offered);
            }
        } catch (const Refused&) {
            undo_.clear();
        }
        if (chance.counters() != counters_ || position_json(position) != position_json(position_)) undo_.clear();
    }

    Shared scenario_;
    Terms terms_;
    Counters counters_;
    Position position_;
    Position turn_start_;
    /// The positions before each of the last actions, all by one side, that may still be taken back.
    std::vector<Position> undo_;
    Journal journal_;
    std::optional<Side> resigned_;
};

}  // namespace vedette

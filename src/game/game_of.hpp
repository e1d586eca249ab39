#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "bots/standing_orders.hpp"
#include "formats/archive.hpp"
#include "game/attempt.hpp"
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
///     troops(…, writer)                   optionally, the members of a board that are most of its bulk
///     fixtures(scenario)                  optionally, the members of every board that never change
///     hides_nothing                       optionally, to say that every viewer has the same board
///     is_plot(position, action)           optionally, whether only its own side can see what it changes
///     open_ended                          optionally, to say that legal actions are accepted though not offered
///     preview(…)                          optionally, an offer with more detail than a list of them could afford
///     entry(scenario, info, after, event) one line of the log
///     purpose(…, rule, event)             what a roll is for, given the event that would follow it; it may be empty
///     faces()                             optionally, the names on its dice
///     editable(…), edit(…), after_edit(…) an umpire's edit: what it may name, the change, and the rules that follow
///     hides_units                         optionally, to say that an edit may be refused for a secret cause
///     chronicle(…), ending(…)             what an action's events add to a Chronicle, besides the rules that they name
///     legend(scenario), place_name(…)     what a chronicle's numbers stand for
///
/// and `bots_for`, `routines_for` and `routines_raised` are found beside its Scenario type. Its rulebook must have a
/// line `RULESET.turn`, which is cited to whoever acts out of turn.
template <class Format>
class GameOf final : public Game {
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;
    using Try = Attempt<Format>;
    using Shared = std::shared_ptr<const ScenarioOf<Format>>;

public:
    GameOf(Shared scenario, Terms terms)
        : scenario_(std::move(scenario)),
          terms_(std::move(terms)),
          position_(Rules::set_up(battle())),
          turn_start_(keep(position_)) {
        carry_out(typename Try::Opening{}, {});
    }

    GameOf(Shared scenario, const Stored& save)
        : scenario_(std::move(scenario)), terms_(terms_from(info(), save)), counters_(counters_from(save["counters"])) {
        journal_.add(record_from(info(), save["opening"]));
        for (const Json& record : save["history"].list()) {
            journal_.add(action_record_from(info(), record, journal_.size()));
        }
        const bool opening = save.has("rolling") && save["rolling"]["action"].count(records()) == 0;
        position_ = opening ? Rules::set_up(battle()) : position_from(save["position"]);
        turn_start_ = keep(opening ? position_ : position_from(save["turn_start"]));
        if (!save["resigned"].is_null()) resigned_ = info().side_named(save["resigned"].text());
        if (save.has("rolling")) {
            restore_rolling(save["rolling"]);
        } else if (!save["undo"].is_null()) {
            restore_undo(save["undo"]);
        }
    }

    [[nodiscard]] const Scenario& scenario() const override { return *scenario_; }
    [[nodiscard]] const ScenarioInfo& info() const override { return scenario_->info(); }
    [[nodiscard]] const Options& options() const override { return scenario_->resolved.options; }
    [[nodiscard]] int turn() const override { return scenario_->turn(position_, terms_.players); }

    [[nodiscard]] std::optional<Side> to_act() const override {
        if (result()) return std::nullopt;
        return rolling_ ? terms_.real_dice.thrower.value_or(rolling_->roll.roller) : Rules::to_act(battle(), position_);
    }

    [[nodiscard]] std::optional<Result> result() const override {
        if (resigned_) return resignation(info(), *resigned_, Rules::largest_margin(battle()));
        return scenario_->result(position_, terms_.players);
    }

    [[nodiscard]] std::vector<std::string> offered() const override {
        std::vector<std::string> texts;
        if (!to_act()) return texts;
        if (rolling_) return {dice_action};
        for (const Action& action : actions()) texts.push_back(Format::text_of(battle(), action));
        return texts;
    }

    void act(Side side, std::string_view text) override {
        if (side != side_to_act()) throw out_of_turn(info());
        rolling_ ? enter_dice(side, text, false) : take(side, checked(position_, side, side, text), false);
    }

    void edit(Side side, std::string_view text) override { make_edit(side, text, false); }

    [[nodiscard]] std::string describe_edit(Viewer viewer, std::string_view text) const override {
        const Edit change = edit_from(info(), text);
        if constexpr (requires { Format::hides_units; }) {
            Position known = Rules::knows(battle(), position_, viewer).position;
            require_no_roll();
            return Format::edit(battle(), info(), known, change);
        }
        return judge(change);
    }

    [[nodiscard]] Json editable(Viewer viewer) const override {
        return Format::editable(battle(), info(), Rules::knows(battle(), position_, viewer));
    }

    bool follow(const StandingOrders& orders) override {
        if (orders.empty() || !to_act() || rolling_) return false;
        const Side side = side_to_act();
        const Actions offered = actions();
        const Situation<Rules> situation(battle(), position_, side, offered);
        Rng rng = luck_for_bot(side);
        const auto action =
            answer_by_orders(situation, routines_raised(situation), orders, scenario_->bot("recruit"), rng);
        if (action) take(side, *action, true);
        return action.has_value();
    }

    [[nodiscard]] std::vector<Routine> routines() const override { return routines_for(battle()); }

    void resign(Side side) override {
        static_cast<void>(side_to_act());
        Record record{side, resign_action};
        tell_result(resignation(info(), side, Rules::largest_margin(battle())), record);
        journal_.add(std::move(record));
        resigned_ = side;
        undo_ = {};
    }

    void undo(Side side) override {
        static_cast<void>(side_to_act());
        if (!can_undo(side)) {
            throw Refused(
                "There is nothing to take back: a roll, a draw, a sighting or an enemy action makes final all that "
                "came before it");
        }
        const std::size_t last = journal_.size() - 1;
        position_ = after_actions(undo_.from->position, last + 1 - undo_.actions, last);
        plotted_ = false;
        if (--undo_.actions == 0) undo_ = {};
        journal_.remove_last();
    }

    void take_back(Side side) override {
        static_cast<void>(side_to_act());
        const std::size_t choice = journal_.last_choice(side);
        if (choice == 0) throw Refused("You have done nothing that could be taken back");
        go_back(side, moment_before(choice));
    }

    [[nodiscard]] Json preview(Side side, std::string_view text) const override {
        if (side != side_to_act()) throw out_of_turn(info());
        if (rolling_) return dice_offer(dice_action_text(faces_in(text, rolling_->roll), rolling_->roll));
        const Action action = checked(position_, side, side, text);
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
        const Bot<Rules>& player = scenario_->bot(bot);
        return rolling_ && to_act() ? dice_action : Format::text_of(battle(), choice_of(player, effort));
    }

    [[nodiscard]] Json hint(Side side, double effort) const override {
        if (side != side_to_act()) throw out_of_turn(info());
        require_no_roll();
        const Bot<Rules>& adviser = scenario_->adviser();
        const Actions offered = actions();
        const Situation<Rules> situation(battle(), position_, side, offered);
        Action action = choice_of(adviser, effort);
        if (adviser.second_look) action = adviser.second_look(situation, action);
        Json offer = preview(side, Format::text_of(battle(), action));
        offer["reason"] = adviser.reason(situation, action);
        return offer;
    }

    [[nodiscard]] Json view(Viewer viewer) const override {
        const auto knowledge = Rules::knows(battle(), position_, viewer);
        Json view = decision_json(viewer, knowledge);
        view["board"] = scenario_->board(knowledge);
        view["log"] = log(viewer, before_log_tail(viewer), log_tail);
        return view;
    }

    void append_view(std::string& text, Viewer viewer, std::string& open_board) const override {
        const auto knowledge = Rules::knows(battle(), position_, viewer);
        text += json_line(decision_json(viewer, knowledge));
        splice(text, "log", [&] { journal_.append_log(text, viewer, before_log_tail(viewer), log_tail); });
        splice(text, "board", [&] {
            if constexpr (requires { Format::hides_nothing; }) {
                if (open_board.empty()) scenario_->append_board(open_board, knowledge);
                text += open_board;
            } else {
                scenario_->append_board(text, knowledge);
            }
            scenario_->splice_fixtures(text);
        });
    }

    [[nodiscard]] bool kept_from(Viewer viewer) const override {
        // With two actions to undo, the one before was this side's too, and neither drew on chance.
        return plotted_ && undo_.actions > 1 && !sees_secrets_of(viewer, *journal_[records()].side);
    }

    [[nodiscard]] Json log(Viewer viewer, std::size_t after, std::size_t count) const override {
        std::string page;
        journal_.append_log(page, viewer, after, count);
        return Json::parse(page);
    }

    [[nodiscard]] Json setup() const override {
        return setup_json(scenario_->resolved, terms_, record_json(info(), journal_[0]));
    }

    [[nodiscard]] Json state() const override { return Json::parse(state_text()); }

    [[nodiscard]] std::string state_text() const override {
        std::string state = json_line({{"counters", {{"rolls", counters_.rolls}, {"draws", counters_.draws}}},
                                       {"resigned", resigned_ ? Json(info().sides[*resigned_]) : Json()}});
        const std::string position = position_text(position_);
        state.reserve(4 * position.size());  // Three positions, and some to spare.
        splice(state, "turn_start", text_of(*turn_start_));
        splice(state, "undo", [&] {
            state += json_line(undo_.from ? Json{{"actions", undo_.actions}} : Json());
            if (undo_.from) splice(state, "from", text_of(*undo_.from));
        });
        splice(state, "position", position);
        if (rolling_) {
            const Try& attempt = rolling_->attempt;
            splice(state, "rolling",
                   json_line({{"action", attempt.number}, {"draws", attempt.counters.draws}, {"dice", attempt.dice}}));
        }
        return state;
    }

    [[nodiscard]] Json record(std::size_t index) const override { return record_json(info(), journal_[index + 1]); }
    [[nodiscard]] std::size_t records() const override { return journal_.size() - 1; }
    [[nodiscard]] const Journal& journal() const override { return journal_; }
    [[nodiscard]] const Terms& terms() const override { return terms_; }

    [[nodiscard]] std::unique_ptr<Game> restarted() const override {
        return std::make_unique<GameOf>(scenario_, terms_);
    }

    void repeat(const Record& record) override {
        const Side side = record.side.value();
        if (record.action == resign_action) return resign(side);
        if (record.action == take_back_action) return take_back(side);
        if (record.action.starts_with(edit_prefix))
            return make_edit(side, record.action.substr(edit_prefix.size()), record.by_order);
        // Who enters the dice may have changed since.
        if (rolling_ && to_act()) return enter_dice(side, record.action, record.by_order);
        take(side, checked(position_, side_to_act(), side, record.action), record.by_order);
    }

    [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(*this); }

    [[nodiscard]] std::unique_ptr<Game> guess(Viewer viewer, std::uint64_t seed) const override {
        auto game = std::make_unique<GameOf>(*this);
        Rng rng(seed);
        game->position_ = Rules::guess(battle(), Rules::knows(battle(), position_, viewer), rng);
        if (undo_.from)
            game->undo_.from = keep(Rules::guess(battle(), Rules::knows(battle(), undo_.from->position, viewer), rng));
        return game;
    }

    [[nodiscard]] std::optional<std::string> fault() const override {
        return rolling_ && rolling_->attempt.number == 0 ? std::nullopt : Rules::fault(battle(), position_);
    }

private:
    static constexpr std::size_t log_tail = 200;

    /// An earlier position, which is stored again with every action and so is written out only once.
    struct Kept {
        explicit Kept(const Position& earlier) : position(earlier) {}

        Position position;
        mutable std::once_flag written;
        mutable std::string text;
    };
    /// The last actions, all by one side, that may still be undone, and the position before them.
    struct Undo {
        std::shared_ptr<const Kept> from;
        std::size_t actions = 0;
    };
    /// An attempt that waits for real dice. It is binding, and its first `told` events are in the log.
    struct Rolling {
        Try attempt;
        Roll roll;
        std::size_t told;
    };
    struct Moment {
        Position position;
        std::shared_ptr<const Kept> turn_start;
        std::shared_ptr<const Rolling> rolling;
    };

    static std::shared_ptr<const Kept> keep(const Position& position) { return std::make_shared<const Kept>(position); }

    [[nodiscard]] const std::string& text_of(const Kept& kept) const {
        std::call_once(kept.written, [&] { kept.text = position_text(kept.position); });
        return kept.text;
    }

    [[nodiscard]] const typename Rules::Scenario& battle() const { return scenario_->battle; }

    [[nodiscard]] Actions actions() const {
        Actions offered;
        Rules::offer(battle(), position_, offered);
        return offered;
    }

    [[nodiscard]] Action choice_of(const Bot<Rules>& bot, double effort) const {
        const Side side = side_to_act();
        Rng rng = luck_for_bot(side);
        return bot.choose({battle(), position_, side, actions(), effort}, rng);
    }

    [[nodiscard]] Rng luck_for_bot(Side side) const {
        return BotSeeds(terms_.key).for_decision(side, journal_.actions_of(side));
    }

    void take(Side side, const Action& action, bool by_order) {
        carry_out(action, {side, Format::text_of(battle(), action), by_order});
    }

    void make_edit(Side side, std::string_view text, bool by_order) {
        const Edit change = edit_from(info(), text);
        const std::string deed = judge(change);
        carry_out(change, {.side = side,
                           .action = std::string(edit_prefix) + change.text,
                           .by_order = by_order,
                           .log = {{json_line(edit_entry(deed)), Audience::everyone()}}});
    }

    void carry_out(typename Try::Deed deed, Record record) {
        const std::size_t number = journal_.size();
        Try attempt{scenario_.get(), std::move(deed), number, terms_.key_for(number), counters_};
        auto outcome =
            terms_.real_dice.used ? attempt.with(position_, {}) : attempt.with_own_dice(position_, &record.dice);
        enter(std::move(attempt), outcome, 0, std::move(record));
    }

    void enter_dice(Side side, std::string_view text, bool by_order) {
        const Roll& roll = rolling_->roll;
        std::vector<int> faces = faces_in(text, roll);
        Record record{side, dice_action_text(faces, roll), by_order};
        Chance chance(terms_.key_for(journal_.size()), counters_);
        while (std::cmp_less(faces.size(), roll.dice)) faces.push_back(chance.roll(roll.faces, roll.roller, roll.rule));
        Try attempt = rolling_->attempt;
        attempt.dice.insert(attempt.dice.end(), faces.begin(), faces.end());
        auto outcome = attempt.with(position_, attempt.dice);
        // Since the attempt began, a take-back may have moved them on.
        outcome.counters = {counters_.rolls + faces.size(), std::max(counters_.draws, outcome.counters.draws)};
        record.dice = std::move(faces);
        enter(std::move(attempt), outcome, rolling_->told, std::move(record));
    }

    /// Makes an outcome, whole or not, part of the game. Its first `told` events are in the log already.
    void enter(Try attempt, const typename Try::Outcome& outcome, std::size_t told, Record record) {
        const Position& next = outcome.position;
        if (logged_) write_up(outcome, told, outcome.short_of ? attempt.for_names(position_, outcome) : next, record);
        const auto* action = std::get_if<Action>(&attempt.deed);
        const bool new_turn = attempt.number == 0 || Rules::turn(next) != Rules::turn(position_);
        // A standing order that was undone would only be followed again.
        const bool binding =
            new_turn || outcome.counters != counters_ || outcome.short_of || record.by_order || action == nullptr;
        if constexpr (requires { &Format::is_plot; })
            plotted_ = !binding && outcome.events.empty() && Format::is_plot(position_, *action);
        rolling_ = rolling_for(std::move(attempt), outcome);
        if (binding || journal_[journal_.size() - 1].side != record.side) undo_ = {};
        if (!binding && undo_.actions++ == 0) undo_.from = keep(position_);
        if (!rolling_) position_ = next;
        if (!rolling_ && new_turn) turn_start_ = keep(next);
        counters_ = outcome.counters;
        journal_.add(std::move(record));
    }

    [[nodiscard]] std::shared_ptr<const Rolling> rolling_for(Try attempt, const typename Try::Outcome& outcome) const {
        if (!outcome.short_of) return nullptr;
        Roll roll = attempt.next_roll(position_, outcome, *outcome.short_of);
        return std::make_shared<const Rolling>(Rolling{std::move(attempt), std::move(roll), outcome.events.size()});
    }

    void require_no_roll() const {
        static_cast<void>(side_to_act());
        if (rolling_) throw Refused("The game is waiting for a roll");
    }

    /// Tries an edit on a copy, and gives its words.
    [[nodiscard]] std::string judge(const Edit& change) const {
        require_no_roll();
        Position edited = position_;
        std::string deed = Format::edit(battle(), info(), edited, change);
        Chance chance(Key{});
        Format::after_edit(battle(), edited, chance, nullptr);
        if (const auto fault = Rules::fault(battle(), edited))
            throw Refused("That would leave an impossible position: " + *fault);
        return deed;
    }

    void go_back(Side side, const Moment& then) {
        position_ = then.position;
        turn_start_ = then.turn_start;
        rolling_ = then.rolling;
        undo_ = {};
        journal_.add({.side = side,
                      .action = take_back_action,
                      .log = {{json_line(take_back_entry(info(), side)), Audience::everyone()}}});
    }

    [[nodiscard]] Json decision_json(Viewer viewer, const typename Rules::Knowledge& knowledge) const {
        const auto ended = result();
        const auto side = side_of(viewer);
        Json view;
        if (rolling_ && !ended) {
            view = roll_view(info(), rolling_->roll, side_to_act(), viewer);
        } else {
            view["prompt"] = ended ? result_sentence(info(), *ended) : Format::prompt(battle(), info(), knowledge);
            view["actions"] =
                side && side == to_act() ? Format::offers(battle(), info(), knowledge, actions()) : Json::array();
        }
        view["open_ended"] = requires { Format::open_ended; };
        view["can_undo"] = side && can_undo(*side);
        // So that even an action or an undo that shows nothing else makes a new revision, and cannot be sent twice.
        if (side && can_undo(*side)) view["undoable"] = undo_.actions;
        return view;
    }

    [[nodiscard]] std::size_t before_log_tail(Viewer viewer) const {
        return std::max(journal_.entries(viewer), log_tail) - log_tail;
    }

    [[nodiscard]] Side side_to_act() const {
        if (const auto side = to_act()) return *side;
        throw Refused("The game is over");
    }

    [[nodiscard]] bool can_undo(Side side) const {
        return undo_.actions > 0 && journal_[journal_.size() - 1].side == side && !result();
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
        record.log.push_back(
            {json_line({{"kind", "end"}, {"text", result_sentence(info(), result)}}), Audience::everyone()});
    }

    void write_up(const typename Try::Outcome& outcome, std::size_t told, const Position& after, Record& record) const {
        for (std::size_t number = told; number < outcome.events.size(); ++number) {
            const auto& [event, audience] = outcome.events[number];
            record.log.push_back({json_line(Format::entry(battle(), info(), after, event)), audience});
        }
        if (outcome.short_of) return;
        if (const auto result = scenario_->result(after, terms_.players)) tell_result(*result, record);
    }

    [[nodiscard]] std::string position_text(Position position) const {
        return Archive::written([&](const Archive& archive) { Format::archive(archive, battle(), position); });
    }

    [[nodiscard]] Position position_from(const Stored& stored) const {
        Position position{};
        Format::archive(Archive::reading(stored.table()), battle(), position);
        if (const auto fault = Rules::fault(battle(), position)) throw BadFile("in its position, " + *fault);
        return position;
    }

    void apply_again(const Record& record, Position& position, Chance& chance) const {
        Actions offered;
        const Action action = checked(position, Rules::to_act(battle(), position), record.side, record.action);
        Rules::apply(battle(), position, action, chance, nullptr, offered);
    }

    /// Plays again the actions from `first` to just before `end`. Throws Refused if they are not ones to be undone.
    [[nodiscard]] Position after_actions(Position position, std::size_t first, std::size_t end) const {
        Chance chance(terms_.key, counters_);
        for (std::size_t number = first; number < end; ++number) apply_again(journal_[number], position, chance);
        if (chance.counters() != counters_) throw Refused("A roll or a draw has made that final");
        return position;
    }

    /// If a rule has since changed the effect of the actions that could be undone, they become final.
    void restore_undo(const Stored& undo) {
        const std::size_t count = undo["actions"].count(records());
        const Position from = position_from(undo["from"]);
        try {
            const Position reached = after_actions(from, journal_.size() - count, journal_.size());
            if (count > 0 && position_text(reached) == position_text(position_)) undo_ = {keep(from), count};
        } catch (const Refused&) {
            undo_ = {};
        }
    }

    /// If a rule has since changed, so that the action is illegal or needs no more dice, it is chosen afresh.
    void restore_rolling(const Stored& rolling) {
        const std::size_t number = rolling["action"].count(records());
        const Record& record = journal_[number];
        Try attempt{scenario_.get(),
                    typename Try::Opening{},
                    number,
                    terms_.key_for(number),
                    {.draws = rolling["draws"].count(counters_.draws)},
                    dice_from(rolling)};
        try {
            if (record.action.starts_with(edit_prefix)) {
                const Edit change = edit_from(info(), record.action.substr(edit_prefix.size()));
                static_cast<void>(judge(change));
                attempt.deed = change;
            } else if (number > 0) {
                attempt.deed = checked(position_, Rules::to_act(battle(), position_), record.side, record.action);
            }
        } catch (const Refused&) {
            return;
        }
        const auto outcome = attempt.with(position_, attempt.dice);
        rolling_ = rolling_for(std::move(attempt), outcome);
        if (rolling_ || number > 0) return;
        position_ = outcome.position;
        turn_start_ = keep(position_);
    }

    /// Plays the history again from its start, in one pass whatever was taken back on the way.
    [[nodiscard]] Moment moment_before(std::size_t end) const {
        std::map<std::size_t, Moment> returned_to;
        for (std::size_t number = 1; number < end; ++number) returned_to.try_emplace(journal_[number].takes_back);
        GameOf again(scenario_, terms_);
        again.logged_ = false;
        const auto now = [&] { return Moment{again.position_, again.turn_start_, again.rolling_}; };
        for (std::size_t number = 1; number < end; ++number) {
            const Record& record = journal_[number];
            if (returned_to.contains(number)) returned_to[number] = now();
            if (record.action == take_back_action) {
                require(record.takes_back > 0, "This game's history takes back what was never done");
                again.go_back(record.side.value(), returned_to[record.takes_back]);
                continue;
            }
            again.repeat(record);
            require(again.journal_[number].dice == record.dice, "This game's history no longer follows from its dice");
        }
        return now();
    }

    Shared scenario_;
    Terms terms_;
    Counters counters_;
    Position position_{};
    std::shared_ptr<const Kept> turn_start_;
    Undo undo_;
    std::shared_ptr<const Rolling> rolling_;
    bool plotted_ = false;
    /// False in a copy that is played only for its positions.
    bool logged_ = true;
    Journal journal_;
    std::optional<Side> resigned_;
};

}  // namespace vedette

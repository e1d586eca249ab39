#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/ruleset.hpp"
#include "support/loading.hpp"
#include "support/scripts.hpp"

namespace vedette::test {

template <class Sum>
bool has_term(const Sum& sum, std::string_view rule) {
    return std::ranges::any_of(sum.terms(), [&](const auto& term) { return term.rule.id == rule; });
}

/// What the rule cases of every ruleset share: a position, scripts played on it, and the events of the last one. The
/// ruleset's own `Trial` derives from this, gives the notation, and has these members:
///
///     void play_line(const std::string& action, std::string_view dice);
///     std::optional<Action> parse(std::string_view text) const;
///     std::string text_of(const Action&) const;
///     static bool sums_cite(const Event&, std::string_view rule);    // in any of the event's arithmetic
template <class Trial, class Rules>
class BasicTrial {
public:
    using Scenario = typename Rules::Scenario;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Event = typename Rules::Event;

    /// Throws if an action is refused, throws other dice than those given, or breaks an invariant.
    Trial& act(std::string_view script) {
        auto& trial = static_cast<Trial&>(*this);
        events_.clear();
        each_line(script, [&](const std::string& text, std::string_view dice) { trial.play_line(text, dice); });
        return trial;
    }
    /// A copy on which the script has been played.
    [[nodiscard]] Trial after(std::string_view script) const { return Trial(self()).act(script); }

    /// A side's name, or "nobody".
    [[nodiscard]] std::string to_act() const {
        const auto side = Rules::to_act(scenario(), position_);
        return side ? loaded_->info.sides[*side] : "nobody";
    }
    /// The winner or "draw", a colon and the reason; empty while the game goes on.
    [[nodiscard]] std::string result() const {
        const auto result = Rules::result(scenario(), position_);
        if (!result) return "";
        return (result->winner ? loaded_->info.sides[*result->winner] : "draw") + ": " + result->reason;
    }
    template <class... Decisions>
    [[nodiscard]] bool waits_on() const {
        return !position_.pending.empty() && (std::holds_alternative<Decisions>(position_.pending.back()) || ...);
    }

    /// The last script's events, all or of one type.
    [[nodiscard]] const Events<Event>& told() const { return events_; }
    template <class Kind>
    [[nodiscard]] std::vector<Kind> events() const {
        std::vector<Kind> found;
        for (const auto& told : events_) {
            if (const Kind* event = std::get_if<Kind>(&told.event)) found.push_back(*event);
        }
        return found;
    }
    /// Whether they, or their arithmetic, name the rule.
    [[nodiscard]] bool cited(std::string_view rule) const {
        const auto names_it = [&](const auto& event) {
            if constexpr (requires { event.rule; }) return event.rule.id == rule;
            return false;
        };
        return std::ranges::any_of(events_, [&](const Told<Event>& told) {
            return std::visit(names_it, told.event) || Trial::sums_cite(told.event, rule);
        });
    }

    /// Throws if it is not one.
    [[nodiscard]] Action action(std::string_view text) const {
        const std::optional<Action> read = self().parse(text);
        if (!read) throw std::logic_error("\"" + std::string(text) + "\" is not an action");
        return *read;
    }
    [[nodiscard]] const Scenario& scenario() const { return loaded_->scenario; }
    [[nodiscard]] const Position& position() const { return position_; }
    /// For a state that the notation cannot give.
    Position& position() { return position_; }

protected:
    /// The id of the rule that forbids the action now, or "allowed".
    [[nodiscard]] std::string rule_against(std::string_view text) const {
        const Refusal bar = Rules::refusal(scenario(), position_, action(text));
        return bar ? bar.rule.id : "allowed";
    }
    [[nodiscard]] std::vector<std::string> offered_texts() const {
        typename Rules::Actions offered;
        Rules::offer(scenario(), position_, offered);
        std::vector<std::string> texts;
        for (const Action& each : offered) texts.push_back(self().text_of(each));
        return texts;
    }

    /// These throw if the action is refused, dice are left over, or the position breaks an invariant.
    void check_allowed(const Action& answer) const {
        if (const Refusal bar = Rules::refusal(scenario(), position_, answer))
            throw std::logic_error(std::string("is refused: ") + bar.reason + "; the choices are " +
                                   joined(offered_texts(), ", "));
    }
    static void check_all_used(const Chance& chance) {
        if (chance.supplied_left() > 0)
            throw std::logic_error("leaves " + std::to_string(chance.supplied_left()) + " dice unused");
    }
    void check_invariants(const Position& position) const {
        if (const auto fault = Rules::fault(scenario(), position)) throw std::logic_error(*fault);
    }

    /// Begins the game as the program would, with those dice if any are given.
    void start(const std::optional<std::vector<int>>& pips = {}) {
        Chance chance(Key{});
        if (pips) chance.supply(*pips);
        typename Rules::Actions offered;
        position_ = Rules::start(scenario(), chance, &events_, offered);
        check_all_used(chance);
        check_invariants(position_);
    }

    std::shared_ptr<const Loaded<Scenario>> loaded_;
    Position position_;
    Events<Event> events_;

private:
    friend Trial;
    explicit BasicTrial(std::shared_ptr<const Loaded<Scenario>> loaded)
        : loaded_(std::move(loaded)), position_(Rules::set_up(scenario())) {}

    [[nodiscard]] const Trial& self() const { return static_cast<const Trial&>(*this); }
};

}  // namespace vedette::test

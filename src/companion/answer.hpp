#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "companion/question.hpp"
#include "core/chance.hpp"
#include "core/distribution.hpp"
#include "formats/read/rulebook.hpp"
#include "formats/view/working.hpp"

namespace vedette::companion {

/// One bar of an odds chart.
struct Bar {
    std::string label;
    double chance = 0;
};

/// All that a question has said.
struct Answered {
    struct Note {
        std::string text;
        RuleId rule;
    };
    struct Chart {
        std::string title;
        std::vector<Bar> outcomes;
        std::optional<double> mean;
    };
    struct Suggestion {
        std::string label;
        Keys keys;
    };
    struct Throw {
        std::string title;
        std::vector<int> pips;
        std::vector<bool> scored;
    };
    struct Needed {
        std::string title;
        int count;
    };

    [[nodiscard]] JsonObject json() const;

    std::string headline;
    std::map<std::string, JsonText> facts;
    std::vector<Note> notes;
    std::vector<Working> workings;
    std::vector<Chart> odds;
    std::vector<Suggestion> offers;
    /// The reconstructed rules on which it leans.
    std::vector<RuleLine> reconstructed;

    /// The rest is of its dice, and only if `rolling`.
    bool rolling = false;
    Die die;
    std::vector<int> pips;
    std::vector<Throw> throws;
    std::vector<Note> results;
    std::optional<Needed> needed;
};

/// What a question answers through. Every rule that it names is noted, so that it can own up to the reconstructed ones.
class Answer {
public:
    /// `pips` are the dice to use, in order. Unless `rolling`, none is thrown.
    Answer(Die die, bool rolling, std::vector<int> pips);
    Answer(const Answer&) = delete;
    Answer(Answer&&) = delete;
    Answer& operator=(const Answer&) = delete;
    Answer& operator=(Answer&&) = delete;
    ~Answer() = default;

    /// A field for programs.
    void fact(const char* name, JsonValue value);
    void headline(std::string text);
    void note(std::string text, RuleId rule);
    void cite(RuleId rule) { cited_.insert(rule.id); }

    void working(const std::string& title, const auto& tally) { working(Working(title, tally)); }
    void working(Working sum);
    /// The outcomes must leave nothing out.
    void odds(const std::string& title, const std::vector<Bar>& outcomes);
    void odds(const std::string& title, const Distribution& counts);
    /// Changes to keys that the player may want next, such as entering a loss in the roster.
    void offer(const std::string& label, const Keys& changes);

    [[nodiscard]] bool rolling() const { return said_.rolling; }
    /// For the referee's functions to roll with, and only inside roll().
    [[nodiscard]] Chance& chance() { return chance_; }
    /// Runs a part of the referee that throws at least `count` dice. Faces of `hits_on` or more are shown as hits, if
    /// it is not 0. Throws RollNeeded when the typed dice run out, having noted what is wanted.
    void roll(const std::string& title, int count, int hits_on, const std::function<void()>& referee);
    /// How many of the next `count` dice will show that face; 0 unless all of them have been given.
    [[nodiscard]] int coming(int count, int face) const;
    /// Which dice of the last throw are hits, where no one number says so.
    void mark_hits(const std::vector<bool>& scored);
    /// What the dice brought about: the gist first, and then any details.
    void result(std::string text, RuleId rule);

    [[nodiscard]] std::size_t dice_used() const { return said_.pips.size(); }
    [[nodiscard]] Answered finished() const;

private:
    std::vector<int> pips_;
    Chance chance_;
    std::set<std::string> cited_;
    Answered said_;
};

/// "42%". Rounding never makes a chance look impossible or certain.
std::string percent(double chance);

}  // namespace vedette::companion

#include <fmt/format.h>

// The army is the subject wherever it can be, since a unit's name may be singular or plural.
#include "formats/view/area/parts.hpp"

namespace vedette::area {
namespace {

struct TestWording {
    const char* trial;
    const char* passed;
    const char* failed;
};

constexpr Table<Test, TestWording, 17> test_wordings{{{
    {"{piece}, beyond the army's reach, needs {n} or less to act", "he acts", "his troops are out of command"},
    {"{piece} needs {n} or less to get his engaged troops in hand", "he does", "they are out of command"},
    {"{army} at {area} need {n} or less to withdraw", "they slip away", "they must fight"},
    {"{army} at {area} need {n} or less to evade", "they get clear", "they are caught"},
    {"{army} at {area} need {n} or less to form square", "they are in time", "they are too late"},
    {"{army} at {area} need {n} or less to countercharge", "they ride out", "they are caught standing"},
    {"{army} at {area} need {n} or less to stand", "they hold", "they give way"},
    {"{army} at {area} need {n} or less to pursue", "they ride on", "their horses are blown"},
    {"{army} at {area} need {n} or less to withstand the rout", "they hold", "they are swept back"},
    {"{army} need {n} or less to rally {piece}", "the men rally", "the rout goes on"},
    {"{army} need {n} or less for {piece} to recover", "stragglers rejoin", "nobody rejoins"},
    {"{army} need {n} or more for {piece} to find a ford", "it is found", "none is found"},
    {"{army} need {n} or more for {piece} to start a fire", "it catches", "it does not catch"},
    {"{army} will lose {piece} in the retreat on {n} or more", "the guns are overtaken", "the guns get away"},
    {"{army} will lose {piece} in the ford on {n} or more", "the guns founder", "the guns get through"},
    {"{piece} is under fire, and falls on {n} or more", "he is hit", "he is unhurt"},
    {"{piece} is caught alone, and taken on a {n}", "he is taken", "he gets away"},
}}};

constexpr Table<Note, const char*, 33> note_wordings{{
    "reinforcements for {army} reach {from}: {pieces}",
    "{army} cannot bring on {pieces}: the enemy holds {from}",
    "{army} cannot bring on {pieces}: {from} has no room",
    "{army} wait for the road at {from}",
    "{army} shift their reinforcements from {from} to {to}",
    "{army} release their reserve: {pieces}",
    "{army} must leave {group} idle this turn",
    "{army} turn {piece} to face {to}",
    "{army} attach {piece} to {other}",
    "{army} detach {piece} from {other}",
    "{army} form square at {from}",
    "{army} leave square at {from}",
    "{army} extend {piece} into {to}",
    "{army} close up {piece} at {to}",
    "{army} give {group} to {formation}",
    "{army} choose to fall back",
    "{army} are routed: {pieces}",
    "the charge carries {to}",
    "{piece} takes over {formation}",
    "{piece} takes the field at {to}",
    "{piece} is set up again at {to}",
    "the {crossing} is damaged",
    "the {crossing} is destroyed",
    "the ford is reported to headquarters",
    "with its finder gone, the ford must be found again",
    "{army} have nothing left to activate",
    "out of command: {pieces}",
    "{army} place {piece} at {to}",
    "the hour has come, and {army} are free to use {group}",
    "the enemy is near, and {army} are free to use {group}",
    "{army} commit {group}",
    "{army} lend {piece} to {formation}",
    "{army} call {piece} back to the artillery reserve",
}};

}  // namespace

std::string sentence_for(const Phrases& say, const Noted& event) {
    const Action& about = event.about;
    return fmt::format(fmt::runtime(note_wordings[event.note]), fmt::arg("army", say.army(event.side)),
                       fmt::arg("piece", say.name(about.piece)), fmt::arg("other", say.name(about.other)),
                       fmt::arg("pieces", say.names(event.pieces)), fmt::arg("from", say.place(about.from)),
                       fmt::arg("to", say.place(about.to)), fmt::arg("group", say.group(about)),
                       fmt::arg("formation", say.scenario.formations[about.formation].label),
                       fmt::arg("crossing", say.map().crossings[about.crossing].label));
}

std::string trial_for(const Phrases& say, const Tested& event, bool nameless) {
    return fmt::format(fmt::runtime(test_wordings[event.test].trial), fmt::arg("army", say.army(event.side)),
                       fmt::arg("piece", say.name(event.piece, nameless)), fmt::arg("area", say.place(event.area)),
                       fmt::arg("n", event.needs));
}

std::string sentence_for(const Phrases& say, const Tested& event) {
    const TestWording& wording = test_wordings[event.test];
    // A leader who has just been hit may already have a stand-in, who is not the one that was rolled for.
    const bool replaced_now = event.passed && (event.test == Test::leader_hit || event.test == Test::leader_caught) &&
                              say.position.on_map.has(event.piece);
    const bool nameless = say.position.counters[event.piece].replaced > (replaced_now ? 1 : 0);
    const std::string trial = trial_for(say, event, nameless);
    const int rolled = event.dice[0] + event.dice[1];
    const bool natural = !event.morale.terms().empty() && event.passed != (rolled + event.modifier <= event.needs);
    return fmt::format("{}: the roll is {}{}{}, and {}", trial, rolled,
                       event.modifier == 0 ? "" : fmt::format(" + {}", event.modifier),
                       natural ? (event.passed ? ", but a 1 always passes" : ", but a 6 always fails") : "",
                       event.passed ? wording.passed : wording.failed);
}

}  // namespace vedette::area

#include "formats/area/notes.hpp"

#include <fmt/core.h>

namespace vedette::area {
namespace {

/// `{who}` is the piece, or the troops of the area.
struct TestWording {
    const char* trial;
    const char* passed;
    const char* failed;
};

constexpr Table<Test, TestWording, 17> test_wordings{{{
    {"{who}, out of reach of the army, rolls for initiative", "he acts", "his troops are out of command"},
    {"{who} rolls to get his engaged troops in hand", "he does", "they are out of command"},
    {"{who} try to withdraw", "they slip away", "they must fight"},
    {"{who} try to evade", "they get clear", "they are caught"},
    {"{who} try to form square", "they are in time", "they are too late"},
    {"{who} try to countercharge", "they ride out", "they are caught standing"},
    {"{who} try to stand", "they hold", "they give way"},
    {"{who} try to pursue", "they ride on", "their horses are blown"},
    {"{who} see the rout come through", "they hold", "they are swept back"},
    {"{who} tries to rally", "it rallies", "it is still routed"},
    {"{who} rests", "stragglers rejoin", "nobody rejoins"},
    {"{who} searches for a ford", "it is found", "none is found"},
    {"{who} sets a fire", "it catches", "it does not catch"},
    {"{who} risks being overtaken", "it is", "it gets away"},
    {"{who} risks the ford", "it founders", "it gets through"},
    {"{who} is under fire", "he is hit", "he is unhurt"},
    {"{who} is caught alone", "he is taken", "he gets away"},
}}};

constexpr Table<Note, const char*, 26> note_wordings{{
    "reinforcements for {army} reach {from}: {pieces}",
    "{army} wait for the road at {from}",
    "{army} shift their reinforcements from {from} to {to}",
    "{army} release their reserve: {pieces}",
    "{group} loses its turn",
    "{piece} turns to face {to}",
    "{piece} is attached to {other}",
    "{piece} is detached from {other}",
    "{army} form square at {from}",
    "{army} leave square at {from}",
    "{piece} extends its line into {to}",
    "{piece} closes its line at {to}",
    "{group} is given to {formation}",
    "{army} choose to fall back",
    "{army} rout: {pieces}",
    "the charge carries {to}",
    "{piece} takes over {formation}",
    "{piece} takes the field at {to}",
    "{piece} is set up again at {to}",
    "{crossing} is damaged",
    "{crossing} is destroyed",
    "the ford is reported to headquarters",
    "with its finder gone, the ford must be found again",
    "{army} have nothing left to activate",
    "out of command: {pieces}",
    "{piece} is placed at {to}",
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

std::string sentence_for(const Phrases& say, const Tested& event) {
    const TestWording& wording = test_wordings[event.test];
    // A leader who has just been hit may already have a stand-in, who is not the one that was rolled for.
    const bool replaced_now = event.passed && (event.test == Test::leader_hit || event.test == Test::leader_caught) &&
                              say.position.on_map.has(event.piece);
    const bool nameless = say.position.counters[event.piece].replaced > (replaced_now ? 1 : 0);
    const std::string who = event.piece != Piece::none
                                ? say.name(event.piece, nameless)
                                : fmt::format("{} at {}", say.army(event.side), say.place(event.area));
    const std::string modifier = event.modifier == 0 ? "" : fmt::format(" + {}", event.modifier);
    return fmt::format("{}: {}{} against {}, and {}", fmt::format(fmt::runtime(wording.trial), fmt::arg("who", who)),
                       event.dice[0] + event.dice[1], modifier, event.needs,
                       event.passed ? wording.passed : wording.failed);
}

}  // namespace vedette::area

// The input is a .vsav file, or the commands inside one. It is refused in one plain line, or gives a sound scenario.
#include <set>

#include "formats/errors.hpp"
#include "formats/vassal/import.hpp"
#include "fuzz/targets.hpp"
#include "game/draft.hpp"
#include "support/vassal_save.hpp"

namespace vedette::fuzz {
namespace {

void try_vassal(std::string_view input) {
    vassal::Imported imported;
    try {
        // A change inside an archive would seldom get past its checksum.
        imported = input.starts_with("PK") ? vassal::import_file(input)
                                           : vassal::import_battle(vassal::read_saved_game(input));
    } catch (const BadFile& error) {
        insist(lines_of(error.what()).size() == 1, error.what());
        return insist_plain(error.what());
    }
    for (const std::string& line : imported.to_do) insist(line == vassal::plain_line(line, line.size()), line);
    // Opening a scenario takes far longer than an import, and most changes to a save leave its scenario as it was.
    static std::set<std::size_t> opened;
    if (!opened.insert(std::hash<std::string>()(imported.toml)).second) return;
    const Draft draft("fuzz", imported.toml, [](const std::string& name) { return name; });
    const auto game = draft.open({})->start(Key::from_seed(1), Players::people, {});
    insist(!game->fault(), game->fault().value_or(""));
}

std::vector<std::string> vassal_seeds() {
    using namespace test;
    VassalSave save = small_vassal_save();
    std::vector seeds{save.file(), zip_of("savedGame", save.commands()), save.commands()};
    save.settings["setupIW"] = "3";
    save.settings["setupMR"] = "Saber rolls have no effect";
    save.notes = {"Russian Army", "• Commander: Orlov", "• 4 Command Cards & 3 Iron Will Counters",
                  "• Move First", "French Army",        "• 3 Tactician Cards",
                  "Victory",      "3 Banners",          "The brook is impassable."};
    save.unit("Prussian Line Infantry", "b2", 2, {saved_property("SqMarker", "1"), saved_property("Side", "Allies")});
    save.unit("French Light Infantry", "b7", 4, {saved_property("SqMarker", "1"), saved_label("Swiss")});
    save.unit("Spanish Foot Artillery", "c2", 3).unit("French Old Guard", "Special Window;80;100", 4);
    save.put("French Leader", "f7", {saved_label("Lefèvre")}).put("Russian Leader", "Special Window;80;100");
    save.put("River bend", "c5", {saved_property("moveRule", "noEffect"), saved_property("CAVin", "0")});
    save.put("River Ford Bend", "d5", {saved_property("moveRule", "stopNotINF"), saved_property("breaksCav", "true")});
    save.put("Town - Fieldworks2", "b3", {saved_turn(2)})
        .put("Marsh", "c3")
        .put("Lake", "f5")
        .put("Highlight red", "b3");
    save.put("Label", "b4", {saved_label("<html>Mill&nbsp;Brook")}).put("Russian VP", "Main Map;206;65");
    seeds.push_back(save.commands());
    return seeds;
}

}  // namespace

const Target vassal_target{"vassal", try_vassal, vassal_seeds};

}  // namespace vedette::fuzz

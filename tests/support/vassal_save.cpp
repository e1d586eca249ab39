#include "support/vassal_save.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zip.h>

#include <boost/algorithm/string/replace.hpp>
#include <stdexcept>

#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

std::string sequence(const std::vector<std::string>& items, const std::string& delimiter) {
    std::vector<std::string> escaped;
    escaped.reserve(items.size());
    for (const std::string& item : items) escaped.push_back(boost::replace_all_copy(item, delimiter, '\\' + delimiter));
    return fmt::to_string(fmt::join(escaped, delimiter));
}

}  // namespace

VassalSave& VassalSave::put(const std::string& name, const std::string& where, const std::vector<SavedTrait>& traits) {
    std::string state = where;
    if (where.size() == 2) {
        const int row = where[1] - '1';
        state = fmt::format("Main Map;{};{}", 75 + 87 * (where[0] - 'a') + 43 * (row % 2), 133 + 75 * row);
    }
    state += ";17;0";
    std::string type = sequence({"piece", "", "", "picture.png", name}, ";");
    for (const SavedTrait& trait : traits) {
        type = sequence({trait.first, type}, "\t");
        state = sequence({trait.second, state}, "\t");
    }
    pieces.push_back("+/" + sequence({std::to_string(pieces.size()), type, state}, "/"));
    return *this;
}

VassalSave& VassalSave::unit(const std::string& name, const std::string& where, int blocks,
                             std::vector<SavedTrait> traits) {
    traits.push_back(saved_property("Strength", std::to_string(blocks)));
    return put(name, where, traits);
}

std::string VassalSave::commands() const {
    const std::string escape = "\x1B";
    std::vector<std::string> board_pieces = pieces;
    board_pieces.emplace_back("+/9000/stack/Main Map;75;133;1;@@4");
    std::vector<std::string> all{"begin_save", "", sequence(board_pieces, escape)};
    for (const auto& [name, value] : settings)
        all.push_back("GlobalProperty\t;" + sequence({name, value, "Module"}, ";"));
    all.push_back("Main MapBoardPicker\t" + board + "\t0\t0\tSide Board\t1\t0");
    all.push_back(sequence({"NOTES\t" + sequence(notes, "|"), "PNOTES\t"}, escape));
    all.emplace_back("end_save");
    return sequence(all, escape);
}

std::string VassalSave::file() const {
    constexpr unsigned key = 0xA7;
    std::string scrambled = fmt::format("!VCSK{:02x}", key);
    for (const unsigned char byte : commands()) scrambled += fmt::format("{:02x}", byte ^ key);
    return zip_of("savedGame", scrambled);
}

VassalSave small_vassal_save() {
    VassalSave save;
    save.put("Scenario", "Main Map;880;21", {saved_property("scenarioName", "Mill Brook - 1 May 1813")});
    save.put("banner russian", "Main Map;600;17", {saved_label("Russian")});
    save.unit("French Line Infantry", "f7", 4).unit("French Light Cavalry", "h7", 4);
    save.unit("Russian Line Infantry", "f3", 3).unit("Russian Foot Artillery", "g3", 3);
    return save;
}

std::string zip_of(const char* entry, std::string_view bytes) {
    const TempFolder folder;
    zip_t* zip = zip_open((folder / "made.zip").c_str(), ZIP_CREATE, nullptr);
    if (zip == nullptr || zip_file_add(zip, entry, zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0) != 0 ||
        zip_set_file_compression(zip, 0, ZIP_CM_DEFLATE, 1) != 0 || zip_close(zip) != 0) {
        throw std::runtime_error("the archive could not be made");
    }
    return folder.read("made.zip");
}

}  // namespace vedette::test

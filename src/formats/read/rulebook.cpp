#include "formats/read/rulebook.hpp"

#include <filesystem>

#include "formats/embedded.hpp"
#include "formats/read/fields.hpp"
#include "formats/read/toml_text.hpp"

namespace vedette {
namespace {

void read_rulebook(const EmbeddedFile& file, std::vector<RuleLine>& lines) {
    const Document document = parse_toml(file.bytes, std::string(file.name));
    const std::string ruleset = std::filesystem::path(file.name).stem().string();
    Reader reader(document);
    for (const Field& chapter : reader.root()["chapter"].items()) {
        for (const Field& rule : chapter["rule"].items()) {
            lines.push_back({rule["id"].text(), ruleset, rule["origin"].text(), chapter["title"].text(),
                             rule["title"].text(), rule["text"].text()});
        }
    }
    reader.finish();
}

}  // namespace

const std::vector<RuleLine>& rulebook() {
    static const auto book = [] {
        std::vector<RuleLine> lines;
        for (const EmbeddedFile& file : data_files()) {
            if (file.name.starts_with("rulebooks/")) read_rulebook(file, lines);
        }
        return lines;
    }();
    return book;
}

}  // namespace vedette

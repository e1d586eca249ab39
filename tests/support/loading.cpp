#include "support/loading.hpp"

#include <boost/algorithm/string/erase.hpp>

#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

Document document_of(const std::string& id_or_path) {
    static std::map<std::string, Document> built_ins;
    if (!built_in_text(id_or_path)) return read_scenario_file(id_or_path);
    if (!built_ins.contains(id_or_path)) built_ins[id_or_path] = read_scenario_file(id_or_path);
    return built_ins[id_or_path];
}

}  // namespace

std::shared_ptr<const Scenario> open_text(std::string_view text) {
    return open_scenario(TempFolder().write("variant.toml", text));
}

std::string faults_in(std::string_view text) {
    const TempFolder folder;
    try {
        open_scenario(folder.write("variant.toml", text));
        return "";
    } catch (const BadFile& error) {
        return boost::erase_all_copy(std::string(error.what()), folder / "");
    }
}

void read_whole(const Document& document, const ReadRoot& read) {
    Reader reader(document);
    static_cast<void>(reader.root()["ruleset"].word());
    read(reader.root(), read_info(reader.root(), "test"));
    reader.finish();
}

void read_whole(const Source& source, const ReadRoot& read) {
    Document document = document_of(source.id_or_path);
    for (const std::string& toml : source.amendments) document.amend(parse_toml(toml, "the amendment"));
    const Options chosen = choose_options(read_info(Reader(document).root(), "test"), source.options);
    read_whole(with_options(document, chosen), read);
}

}  // namespace vedette::test

#include "support/reading.hpp"

#include "game/save.hpp"

namespace vedette {
namespace {

/// The brackets that open and the commas, as bulk_of() counts them.
std::size_t marks_in(const Json& json) {
    if (!json.is_structured()) return 0;
    std::size_t marks = std::max<std::size_t>(json.size(), 1);
    for (const Json& part : json) marks += marks_in(part);
    return marks;
}

}  // namespace

Json parsed_text(std::string_view text) {
    Json json = Json::parse(text);
    if (marks_in(json) + 1 != bulk_of(text).values)
        throw std::logic_error("a member is named twice in " + std::string(text.substr(0, 2000)));
    return json;
}

Json parsed(JsonValue written) {
    return parsed_text(JsonText(written).text());
}

Json log_of(const Game& game, Viewer viewer, std::size_t after, std::size_t count) {
    return parsed(game.journal().log(viewer, after, count));
}

Json save_game(const Game& game) {
    return parsed_text(save_text(game));
}

Json setup_of(const Game& game) {
    return parsed_text(parts_of(game).setup);
}

Json record_of(const Game& game, std::size_t index) {
    return parsed(record_json(game.info(), game.journal()[index + 1]));
}

}  // namespace vedette

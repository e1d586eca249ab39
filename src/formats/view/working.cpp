#include "formats/view/working.hpp"

#include <nlohmann/json.hpp>

namespace vedette {
namespace {

template <class AnyTally>
void write_sum(JsonWriter& out, const std::string& title, const AnyTally& tally) {
    out.member("title", title);
    out.member("total", tally.total());
    out.list("terms", [&] {
        for (const auto& term : tally.terms()) {
            out.value([&] {
                out.member("amount", term.amount);
                out.member("what", term.what);
                out.member("rule", term.rule.id);
            });
        }
    });
}

}  // namespace

Json working_json(const std::string& title, const Tally& tally) {
    return JsonWriter::json_of([&](JsonWriter& out) { write_sum(out, title, tally); });
}

Json working_json(const std::string& title, const FractionTally& tally) {
    return JsonWriter::json_of([&](JsonWriter& out) { write_sum(out, title, tally); });
}

void write_working(JsonWriter& out, const std::string& title, const Tally& tally) {
    write_sum(out, title, tally);
}

}  // namespace vedette

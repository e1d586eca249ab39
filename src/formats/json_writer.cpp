#include "formats/json_writer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/json_text.hpp"

// RapidJSON 1.1 adds to a null pointer to learn that it has no buffer yet, which would stop the fuzzers.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace vedette {

struct JsonWriter::Printer : rapidjson::Writer<rapidjson::StringBuffer> {
    /// Most boards and positions fit, and so are not moved as they grow.
    static constexpr std::size_t large = 100'000;
    static constexpr std::size_t small = 1000;

    Printer(const Fill& fill, std::size_t room) : buffer(nullptr, room) {
        Reset(buffer);
        JsonWriter writer(*this);
        writer.value([&] { fill(writer); });
    }

    [[nodiscard]] std::string_view printed() const { return {buffer.GetString(), buffer.GetSize()}; }

    rapidjson::StringBuffer buffer;
};

std::string JsonWriter::text_of(const Fill& fill) {
    return std::string(Printer(fill, Printer::large).printed());
}

Json JsonWriter::json_of(const Fill& fill) {
    return Json::parse(Printer(fill, Printer::small).printed());
}

void JsonWriter::splice_into(std::string& object, const Fill& fill) {
    splice_all(object, Printer(fill, Printer::large).printed());
}

void JsonWriter::name_or_null(std::string_view member, std::string_view name) {
    key(member);
    name.empty() ? null() : text(name);
}

void JsonWriter::key(std::string_view name) {
    text(name);
}

void JsonWriter::null() {
    printer_.Null();
}

void JsonWriter::flag(bool value) {
    printer_.Bool(value);
}

void JsonWriter::whole(std::int64_t value) {
    printer_.Int64(value);
}

void JsonWriter::number(double value) {
    // JSON has no infinity.
    std::isfinite(value) ? printer_.Double(value) : printer_.Null();
}

void JsonWriter::text(std::string_view value) {
    printer_.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
}

void JsonWriter::open_object() {
    printer_.StartObject();
}

void JsonWriter::close_object() {
    printer_.EndObject();
}

void JsonWriter::open_list() {
    printer_.StartArray();
}

void JsonWriter::close_list() {
    printer_.EndArray();
}

}  // namespace vedette

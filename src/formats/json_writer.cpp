#include "formats/json_writer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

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
    using Writer::Writer;
};

std::string JsonWriter::text_of(const Fill& fill) {
    rapidjson::StringBuffer buffer;
    Printer printer(buffer);
    JsonWriter writer(printer);
    writer.value([&] { fill(writer); });
    return {buffer.GetString(), buffer.GetSize()};
}

Json JsonWriter::json_of(const Fill& fill) {
    return Json::parse(text_of(fill));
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

#include "server/delivery.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstdlib>
#include <new>
#include <vector>

#include "core/words.hpp"
#include "service/tokens.hpp"

namespace vedette::server {
namespace {

/// Shorter bodies gain little. They include all that hold a token, whose compressed length might tell of it.
constexpr std::size_t least_to_compress = 1400;

bool takes_gzip(const std::string& accept_encoding) {
    constexpr std::string_view weighted = "gzip;q=";
    std::vector<std::string> codings;
    boost::split(codings, boost::erase_all_copy(lower_case(accept_encoding), " "),
                 [](char each) { return each == ','; });
    for (const std::string& coding : codings) {
        if (coding == "gzip") return true;
        if (coding.starts_with(weighted)) return std::strtod(coding.c_str() + weighted.size(), nullptr) > 0;
    }
    return false;
}

void add_safety_headers(Response& response) {
    response.headers.insert(
        response.headers.end(),
        {{"Content-Security-Policy",
          "default-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; "
          "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cache-Control", response.reusable ? "private, no-cache" : "no-store"}});
}

}  // namespace

std::string gzipped(std::string_view text) {
    constexpr int with_gzip_header = 16;
    constexpr int usual_memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + with_gzip_header, usual_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    // With room for the bound, one call does it all.
    std::string bytes(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    deflateEnd(&stream);
    return bytes;
}

Response delivered(Response response, const Request& request) {
    add_safety_headers(response);
    const bool long_enough = response.body.size() >= least_to_compress;
    if (long_enough) response.headers.emplace_back("Vary", "Accept-Encoding");
    if (response.reusable) {
        constexpr std::size_t digits = 32;
        const std::string tag = '"' + service::digest(response.body).substr(0, digits) + '"';
        // Weak, since it stands for the compressed form too.
        response.headers.emplace_back("ETag", "W/" + tag);
        if (request.if_none_match.find(tag) != std::string::npos) {
            response.status = Status::not_modified;
            response.body.clear();
            return response;
        }
    }
    if (long_enough && takes_gzip(request.accept_encoding)) {
        response.body = gzipped(response.body);
        response.headers.emplace_back("Content-Encoding", "gzip");
    }
    return response;
}

}  // namespace vedette::server

#include "core/chance.hpp"

#include <sodium.h>

#include <boost/endian/conversion.hpp>
#include <limits>

namespace vedette {
namespace {

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw std::runtime_error("libsodium could not start");
}

}  // namespace

Key Key::from_seed(std::uint64_t seed) {
    start_sodium();
    std::array<std::uint8_t, 8> input{};
    boost::endian::store_little_u64(input.data(), seed);
    Key key;
    crypto_generichash(key.bytes.data(), key.bytes.size(), input.data(), input.size(), nullptr, 0);
    return key;
}

Key Key::random() {
    start_sodium();
    Key key;
    randombytes_buf(key.bytes.data(), key.bytes.size());
    return key;
}

int Chance::roll(int faces, Side roller, RuleId rule) {
    int face = 0;
    if (supplied_) {
        if (supplied_->empty()) throw RollNeeded(roller, rule, faces);
        face = supplied_->front();
        if (face < 1 || face > faces) throw std::out_of_range("a supplied roll is not on the die");
        supplied_ = supplied_->subspan(1);
        ++counters_.rolls;
    } else {
        face = 1 + below(faces, rolls_, counters_.rolls);
    }
    if (record_ != nullptr) record_->push_back(face);
    return face;
}

int Chance::draw(int count) {
    if (count < 1) throw std::out_of_range("there is nothing to draw from");
    return below(count, draws_, counters_.draws);
}

int Chance::below(int count, Stream& stream, std::uint64_t& counter) {
    constexpr std::uint64_t words_per_block = 16;
    constexpr std::uint32_t largest = std::numeric_limits<std::uint32_t>::max();
    const auto range = static_cast<std::uint32_t>(count);
    for (;;) {
        const std::uint64_t block = counter / words_per_block;
        if (stream.block != block) {
            const std::array<std::uint8_t, crypto_stream_chacha20_NONCEBYTES> nonce{stream.number};
            stream.bytes = {};
            crypto_stream_chacha20_xor_ic(stream.bytes.data(), stream.bytes.data(), stream.bytes.size(), nonce.data(),
                                          block, key_.bytes.data());
            stream.block = block;
        }
        const std::uint32_t word = boost::endian::load_little_u32(&stream.bytes[4 * (counter++ % words_per_block)]);
        // The last few words would favour the low faces.
        if (word < largest - (largest % range)) return static_cast<int>(word % range);
    }
}

BotSeeds::BotSeeds(const Key& key) {
    start_sodium();
    std::array<std::uint8_t, crypto_kdf_BYTES_MIN> derived{};
    crypto_kdf_derive_from_key(derived.data(), derived.size(), 0, "botseeds", key.bytes.data());
    seed_ = boost::endian::load_little_u64(derived.data());
}

}  // namespace vedette

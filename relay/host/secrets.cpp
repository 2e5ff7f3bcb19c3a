#include "host/secrets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "system/file.hpp"

namespace rookery {
namespace {

const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

void fill_randomly(void* bytes, int count) {
  if (RAND_bytes(static_cast<unsigned char*>(bytes), count) != 1)
    throw std::runtime_error("The system gives no random numbers.");
}

}  // namespace

std::string new_secret() {
  std::string bytes(192 / 8, '\0');
  fill_randomly(bytes.data(), int(bytes.size()));
  std::string secret = to_base64(bytes);
  std::replace(secret.begin(), secret.end(), '+', '-');
  std::replace(secret.begin(), secret.end(), '/', '_');
  return secret;
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  fill_randomly(&bits, sizeof bits);
  return bits;
}

std::string digest_of(std::string_view secret) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(as_bytes(secret), secret.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

Result<std::string> digest_of_file(const Path& path) {
  const auto file = File::open(path, File::Mode::Read);
  if (!file) return fail(file.error());
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_DigestInit(hash.get(), EVP_sha256());
  std::string chunk(std::size_t{1} << 18, '\0');
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file->stream()))
    EVP_DigestUpdate(hash.get(), chunk.data(), count);
  if (std::ferror(file->stream())) return file_failure("read", path);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  EVP_DigestFinal(hash.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

bool are_same_secret(std::string_view a, std::string_view b) {
  const std::string digest = digest_of(a);
  return CRYPTO_memcmp(digest.data(), digest_of(b).data(), digest.size()) == 0;
}

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), as_bytes(bytes),
                  int(bytes.size()));
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  const std::size_t padding = text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0;
  std::string bytes(text.size(), '\0');
  const int count = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()), as_bytes(text),
                                    int(text.size()));
  if (count < int(padding)) return std::nullopt;
  bytes.resize(std::size_t(count) - padding);
  return bytes;
}

}  // namespace rookery

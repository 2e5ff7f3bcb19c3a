#include "checkpoint.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

#include <fmt/format.h>

#include "host/files.hpp"

namespace rookery::lab {

int Checkpoint::restore(std::span<float> state) const {
  std::ifstream file(path_, std::ios::binary);
  std::string run;
  int rounds = 0;
  std::vector<float> saved(state.size());
  if (!std::getline(file, run) || run != run_ || !(file >> rounds).ignore()) return 0;
  if (!file.read(reinterpret_cast<char*>(saved.data()), std::streamsize(state.size_bytes())))
    return 0;
  std::ranges::copy(saved, state.begin());
  return rounds;
}

Result<> Checkpoint::save(std::span<const float> state, int rounds) const {
  const std::string_view bytes(reinterpret_cast<const char*>(state.data()), state.size_bytes());
  return replace_private_file(path_, fmt::format("{}\n{}\n{}", run_, rounds, bytes));
}

void Checkpoint::remove() const {
  std::filesystem::remove(path_);
}

}  // namespace rookery::lab

#pragma once

#include <string>
#include <vector>

#include <zlib.h>

namespace rookery::lab {

/// An upper bound on what the site sends, which tools/site/assets.ts packs a few percent tighter.
inline double deflated_kilobytes(std::string bytes) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE);
  std::vector<Bytef> deflated(deflateBound(&stream, bytes.size()));
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = uInt(bytes.size());
  stream.next_out = deflated.data();
  stream.avail_out = uInt(deflated.size());
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return double(stream.total_out) / 1000;
}

}  // namespace rookery::lab

#include "tiled/layer_data.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/decompression.hpp"

namespace tilesolve::tiled {
namespace {

using Bytes = std::span<const unsigned char>;

[[noreturn]] void refuse_damaged(std::string_view why) {
  throw InputError(fmt::format("damaged layer data: {}", why));
}

std::vector<GlobalId> read_csv(std::string_view text) {
  std::vector<GlobalId> ids;
  for (text = trim(text); !text.empty();) {
    const std::string_view field = text.substr(0, text.find(','));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    const std::string_view digits = trim(field);
    auto id = to_number<GlobalId>(digits);
    // A script that writes JSON may spell 5 as 5.0.
    if (!id && digits.ends_with(".0"))
      id = to_number<GlobalId>(digits.substr(0, digits.size() - 2));
    if (!id) {
      refuse_damaged(
          fmt::format("cell {} is {}, which is no tile id", ids.size() + 1, quote(digits)));
    }
    ids.push_back(*id);
  }
  return ids;
}

std::vector<unsigned char> decode_base64(std::string_view spaced) try {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::string text(spaced);
  std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
  text.erase(text.find_last_not_of('=') + 1);
  if (text.find('=') != std::string::npos) refuse_damaged("it is not base64");
  std::vector<unsigned char> bytes(text.size() * 6 / 8);
  std::copy_n(Decoder(text.data()), bytes.size(), bytes.begin());
  return bytes;
} catch (const boost::archive::iterators::dataflow_exception&) {
  refuse_damaged("it is not base64");
}

std::vector<GlobalId> read_binary(Bytes bytes) {
  if (bytes.size() % sizeof(GlobalId) != 0) refuse_damaged("it ends in the middle of a cell");
  std::vector<GlobalId> ids(bytes.size() / sizeof(GlobalId));
  for (std::size_t i = 0; i < ids.size(); ++i)
    ids[i] = boost::endian::load_little_u32(&bytes[i * sizeof(GlobalId)]);
  return ids;
}

std::vector<GlobalId> read_base64(std::string_view text, std::string_view compression,
                                  std::size_t count) {
  const auto packed = decode_base64(text);
  if (compression.empty()) return read_binary(packed);
  if (compression != "gzip" && compression != "zlib" && compression != "zstd") {
    throw InputError(fmt::format("unknown compression {}; the choices are gzip, zlib and zstd",
                                 quote(compression)));
  }
  // The buffer is left unwritten, so that a size which is only stated costs no memory.
  const std::size_t size = count * sizeof(GlobalId);
  const auto buffer = std::make_unique_for_overwrite<unsigned char[]>(size);
  const std::span output(buffer.get(), size);
  const auto [status, written] =
      compression == "zstd" ? inflate_zstd(packed, output) : inflate_zlib(packed, output);
  if (status == Inflated::Status::TooLong)
    throw InputError(fmt::format("the data inflates past the stated size of {} cells", count));
  if (status == Inflated::Status::CutShort) refuse_damaged("it is cut short");
  if (status == Inflated::Status::Damaged) refuse_damaged("it does not decompress");
  return read_binary(output.first(written));
}

std::vector<GlobalId> decode(const Encoding& encoding, const Element& cells, std::size_t count) {
  if (encoding.name == "csv") return read_csv(cells.content());
  if (encoding.name == "base64") return read_base64(cells.content(), encoding.compression, count);
  if (!encoding.name.empty()) {
    throw InputError(
        fmt::format("unknown encoding {}; the choices are csv and base64", quote(encoding.name)));
  }
  std::vector<GlobalId> ids;
  for (const Element& tile : cells.children("tile"))
    ids.push_back(static_cast<GlobalId>(tile.whole("gid", 0, 0)));
  return ids;
}

}  // namespace

std::vector<GlobalId> read_cells(const Encoding& encoding, const Element& cells,
                                 std::size_t count) {
  auto ids = cells.locate_errors([&] { return decode(encoding, cells, count); });
  if (ids.size() != count) {
    cells.refuse(fmt::format("the data has {}, but the stated size is {}",
                             count_of(std::ssize(ids), "cell"), count));
  }
  return ids;
}

}  // namespace tilesolve::tiled

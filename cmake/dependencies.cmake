# What the library links to. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8cpp/utf8.h REQUIRED)

set(tilesolve_dependencies
  Threads::Threads Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json
  tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)

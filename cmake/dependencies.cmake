# What a program that embeds the library links to. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

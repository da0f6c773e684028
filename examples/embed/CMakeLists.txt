cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

if(TILESOLVE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(tilesolve GIT_REPOSITORY ${TILESOLVE_GIT_URL} GIT_TAG ${TILESOLVE_GIT_TAG})
  FetchContent_MakeAvailable(tilesolve)
else()
  find_package(tilesolve 0.1 REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE tilesolve::tilesolve)

# Builds against an installed replyfit:
#   cmake -B build -DCMAKE_PREFIX_PATH=/usr/local && cmake --build build && build/typed
# Without CMake:
#   cc typed.c $(pkg-config --cflags --libs replyfit) -o typed
cmake_minimum_required(VERSION 3.18)
project(replyfit_examples LANGUAGES C)

find_package(replyfit 1 REQUIRED)

# replyfit::replyfit is the shared library, and replyfit::static the static one.
add_executable(typed typed.c)
target_link_libraries(typed PRIVATE replyfit::replyfit)

add_executable(json json.c)
target_link_libraries(json PRIVATE replyfit::static)

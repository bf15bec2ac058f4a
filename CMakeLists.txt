cmake_minimum_required(VERSION 3.25)
project(scorch VERSION 0.1.0 LANGUAGES C)

option(SCORCH_TESTS "Build the tests" OFF)
option(SCORCH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds would round differently from Lua, and break the exact collision tests.
add_compile_options(-O2 -g -Wall -Wextra -Wshadow -Werror -ffp-contract=off -fno-math-errno)
if(SCORCH_SANITIZE)
    set(SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${SANITIZERS} -O1 -fno-omit-frame-pointer)
    add_link_options(${SANITIZERS})
endif()

include(cmake/libraries.cmake)

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.c)
list(FILTER SOURCES EXCLUDE REGEX "/src/app/main\\.c$")
add_library(engine STATIC ${SOURCES})
target_include_directories(engine PUBLIC src)
target_link_libraries(engine PUBLIC ${LIBRARIES})

if(SCORCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

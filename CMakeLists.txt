cmake_minimum_required(VERSION 3.25)
project(scorch VERSION 0.2.0 LANGUAGES C CXX)

option(SCORCH_TESTS "Build the tests" OFF)
option(SCORCH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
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

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.c src/*.cpp)
list(FILTER SOURCES EXCLUDE REGEX "/src/app/main\\.c$")
add_library(engine STATIC ${SOURCES})
target_include_directories(engine PUBLIC src ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(engine PUBLIC ${LIBRARIES})
# The only C++ is src/physics2d, whose internal.h says why it needs these.
set(BOX2D_FACE -fno-access-control -fno-exceptions -fno-rtti -DNDEBUG
    -Wno-mismatched-tags -Wno-missing-field-initializers -Wno-return-type-c-linkage)
target_compile_options(engine PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${BOX2D_FACE}>")
# GCC's generic tuning clears a struct of 100 bytes with `rep stos`, which takes as long as drawing a sprite.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    file(GLOB DRAWING src/gfx/*.c src/api/love/graphics/*.c)
    set_property(SOURCE ${DRAWING} APPEND PROPERTY COMPILE_OPTIONS -mtune=skylake)
endif()
include(cmake/generated.cmake)

# Lua's C modules and the FFI look symbols up in the program itself, so all of the engine goes in and is exported.
add_executable(scorch src/app/main.c)
target_link_libraries(scorch $<LINK_LIBRARY:WHOLE_ARCHIVE,engine>)
target_compile_definitions(scorch PRIVATE SCORCH_VERSION="${PROJECT_VERSION}")
set_target_properties(scorch PROPERTIES ENABLE_EXPORTS ON)
if(SCORCH_SANITIZE)
    target_sources(scorch PRIVATE tests/support/keep_libraries.c)
endif()

include(cmake/install.cmake)

add_executable(bare_heap EXCLUDE_FROM_ALL bench/space/bare_heap.c)
target_link_libraries(bare_heap ode m)

if(SCORCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/book.cmake)

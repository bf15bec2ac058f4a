# libFuzzer needs clang's coverage counters, but only in the code that it is to explore. So clang compiles just that,
# and the linker takes all the rest, and the sanitizers themselves, from the sanitized engine.
set(EXPLORED
    api/kit/packing api/love/data/compression api/love/data/encoding api/love/data/pack_api api/love/font/bmfont
    api/love/graphics/shader api/singe/classic/subtitles app/classic/keymap_file app/manifest audio/containers
    audio/decoder audio/module_size base/lines gfx/compressed_file gfx/glyph_sheet gfx/radiance_file gfx/uniforms
    kit/save_format runtime/event_text runtime/input_file runtime/words script/bytecode/bytecode
    script/bytecode/prototype script/bytecode/translate script/bytecode/writer script/lexer script/loader
    script/tail_calls video/framefile video/index video/survey)

find_program(CLANG clang-14 REQUIRED)
execute_process(COMMAND ${CLANG} -print-runtime-dir OUTPUT_VARIABLE RUNTIMES OUTPUT_STRIP_TRAILING_WHITESPACE)
find_library(LIBFUZZER clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR} PATHS ${RUNTIMES} REQUIRED)

file(GLOB TARGETS CONFIGURE_DEPENDS *.c)
add_executable(fuzz ${TARGETS} ../support/keep_libraries.c)
target_link_libraries(fuzz ${LIBFUZZER} engine)
# No code names a LÖVE module, so the linker has to be asked for it.
target_link_options(fuzz PRIVATE LINKER:--undefined=love_data_data_api)

foreach(name ${EXPLORED})
    string(MAKE_C_IDENTIFIER ${name} object)
    set(source ${PROJECT_SOURCE_DIR}/src/${name}.c)
    get_source_file_property(embedded ${source} DIRECTORY ${PROJECT_SOURCE_DIR} OBJECT_DEPENDS)
    string(REPLACE NOTFOUND "" embedded "${embedded}")
    add_custom_command(OUTPUT ${object}.o DEPENDS ${source} ${embedded} bindings DEPFILE ${object}.d
        COMMAND ${CLANG} -std=gnu17 -D_GNU_SOURCE -O1 -gline-tables-only -gdwarf-4 -fPIC -fsanitize=fuzzer-no-link
            ${SANITIZERS} "-I$<JOIN:$<TARGET_PROPERTY:engine,INCLUDE_DIRECTORIES>,;-I>"
            -MD -MF ${object}.d -c ${source} -o ${object}.o
        COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(fuzz PRIVATE ${object}.o)
endforeach()

add_spec(fuzz/calls_spec.lua)
add_spec(fuzz/parsers_spec.lua)

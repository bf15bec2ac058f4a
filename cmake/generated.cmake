# What sources need besides their headers: the bindings made from their declarations, and the files that they embed.
file(GLOB GENERATOR tools/bindings/*.lua)

# `scorch help` and the editor's stubs come from the same declarations.
file(GLOB_RECURSE REFERENCE_SOURCES CONFIGURE_DEPENDS reference/* tools/reference/* tools/host.lua src/api/*_api.c)
set(REFERENCE help.txt singe.lua love.lua kit.lua bump.lua cjson.lua lfs.lua lpeg.lua re.lua)
list(TRANSFORM REFERENCE PREPEND ${PROJECT_BINARY_DIR}/generated/reference/)
add_custom_command(OUTPUT ${REFERENCE} DEPENDS ${REFERENCE_SOURCES} ${GENERATOR} VERBATIM
    COMMAND ${LUAJIT_PROGRAM} ${PROJECT_SOURCE_DIR}/tools/reference/main.lua built-in
        ${PROJECT_BINARY_DIR}/generated/reference)

foreach(source ${SOURCES})
    if(source MATCHES "/src/(api/.*_api)\\.c$")
        set(header ${PROJECT_BINARY_DIR}/generated/${CMAKE_MATCH_1}.bindings.h)
        cmake_path(GET header PARENT_PATH folder)
        file(MAKE_DIRECTORY ${folder})
        add_custom_command(OUTPUT ${header} DEPENDS ${source} ${GENERATOR} VERBATIM
            COMMAND ${LUAJIT_PROGRAM} ${PROJECT_SOURCE_DIR}/tools/bindings/main.lua ${source} ${header})
        set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${header})
        list(APPEND BINDINGS ${header})
    endif()

    file(STRINGS ${source} embeddings REGEX "^EMBED_LUA\\(")
    foreach(embedding ${embeddings})
        string(REGEX REPLACE ".*\"(.*)\".*" "\\1" path ${embedding})
        set(code ${PROJECT_BINARY_DIR}/generated/${path}.bytecode)
        cmake_path(GET code PARENT_PATH folder)
        file(MAKE_DIRECTORY ${folder})
        add_custom_command(OUTPUT ${code} DEPENDS src/${path} tools/bytecode.lua VERBATIM
            COMMAND ${LUAJIT_PROGRAM} ${PROJECT_SOURCE_DIR}/tools/bytecode.lua ${PROJECT_SOURCE_DIR}/src ${path} ${code})
        set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${code})
    endforeach()

    file(STRINGS ${source} embeddings REGEX "^EMBED\\(.*\".*\"\\)")
    foreach(embedding ${embeddings})
        string(REGEX REPLACE ".*\"(.*)\".*" "${PROJECT_SOURCE_DIR}/src/\\1" embedded ${embedding})
        string(REPLACE ${PROJECT_SOURCE_DIR}/src/reference/ ${PROJECT_BINARY_DIR}/generated/reference/ embedded ${embedded})
        set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${embedded})
    endforeach()
endforeach()

add_custom_target(bindings DEPENDS ${BINDINGS})
add_dependencies(engine bindings)

# What sources need besides their headers: the bindings made from their declarations, and the files that they embed.
file(GLOB GENERATOR tools/bindings/*.lua)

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

    file(STRINGS ${source} embeddings REGEX "^EMBED\\(.*\".*\"\\)")
    foreach(embedding ${embeddings})
        string(REGEX REPLACE ".*\"(.*)\".*" "${PROJECT_SOURCE_DIR}/src/\\1" embedded ${embedding})
        set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${embedded})
    endforeach()
endforeach()

add_custom_target(bindings DEPENDS ${BINDINGS})
add_dependencies(engine bindings)

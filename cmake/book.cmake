# The target `book`, and the book's tests. Each page is a job of its own, so that they run side by side.
set(BOOK_LUA ${CMAKE_COMMAND} -E env SCORCH=$<TARGET_FILE:scorch> ${LUAJIT_PROGRAM})
set(BOOK_TOOL ${BOOK_LUA} tools/book/main.lua)
file(GLOB BOOK_PAGES CONFIGURE_DEPENDS book/*.adoc)
file(GLOB BOOK_INPUTS CONFIGURE_DEPENDS tools/book/*.lua tools/host.lua)
file(GLOB BOOK_WEB CONFIGURE_DEPENDS tools/book/web/*)
file(GLOB_RECURSE BOOK_GAMES CONFIGURE_DEPENDS learn/*)

# Under the sanitizers the whole book would take too long, and the specs cover the same parts of the engine.
function(add_book_test name)
    if(SCORCH_TESTS AND NOT SCORCH_SANITIZE)
        cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "COMMAND;PROPERTIES")
        add_test(NAME book/${name} COMMAND ${TEST_COMMAND} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(book/${name} PROPERTIES TIMEOUT 300 ${TEST_PROPERTIES})
    endif()
endfunction()

foreach(page ${BOOK_PAGES})
    cmake_path(GET page STEM name)
    file(GLOB_RECURSE steps CONFIGURE_DEPENDS book/steps/${name}/*)
    set(prepared ${PROJECT_BINARY_DIR}/book-pages/${name}.html)
    add_custom_command(OUTPUT ${prepared} COMMAND ${BOOK_TOOL} prepare ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS scorch ${page} ${steps} ${BOOK_INPUTS} ${BOOK_GAMES} COMMENT "Preparing ${name}" VERBATIM)
    list(APPEND BOOK_PREPARED ${prepared})
    add_book_test(${name} COMMAND ${BOOK_TOOL} check ${name} PROPERTIES FIXTURES_SETUP book_pages)
endforeach()

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/book/index.html COMMAND ${BOOK_TOOL} bind
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DEPENDS ${BOOK_PREPARED} ${BOOK_WEB} ${REFERENCE_SOURCES}
    COMMENT "Binding the book" VERBATIM)
add_custom_target(book DEPENDS ${PROJECT_BINARY_DIR}/book/index.html)

add_book_test(teachers COMMAND ${BOOK_TOOL} manual docs/teachers.md)
add_book_test(tool_spec COMMAND ${BOOK_LUA} ${BUSTED} --lpath=tests/?.lua tests/book/tool_spec.lua)
add_book_test(links COMMAND ${BOOK_TOOL} links PROPERTIES FIXTURES_REQUIRED book_pages)

# The target `book`, and the book's tests. Each page is a job of its own, so that they run side by side.
set(BOOK_TOOL ${CMAKE_COMMAND} -E env SCORCH=$<TARGET_FILE:scorch> ${LUAJIT_PROGRAM} tools/book/main.lua)
file(GLOB BOOK_PAGES CONFIGURE_DEPENDS book/*.adoc)
file(GLOB BOOK_INPUTS CONFIGURE_DEPENDS tools/book/*.lua)
file(GLOB BOOK_WEB CONFIGURE_DEPENDS tools/book/web/*)
file(GLOB_RECURSE BOOK_GAMES CONFIGURE_DEPENDS learn/*)
# The specs already play the lessons' features under the sanitizers, where the whole book would take too long.
string(COMPARE EQUAL "${SCORCH_TESTS} ${SCORCH_SANITIZE}" "ON OFF" TEST_BOOK)

foreach(page ${BOOK_PAGES})
    cmake_path(GET page STEM name)
    file(GLOB_RECURSE steps CONFIGURE_DEPENDS book/steps/${name}/*)
    set(prepared ${PROJECT_BINARY_DIR}/book-pages/${name}.html)
    add_custom_command(OUTPUT ${prepared} COMMAND ${BOOK_TOOL} prepare ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS scorch ${page} ${steps} ${BOOK_INPUTS} ${BOOK_GAMES} COMMENT "Preparing ${name}" VERBATIM)
    list(APPEND BOOK_PREPARED ${prepared})
    if(TEST_BOOK)
        add_test(NAME book/${name} COMMAND ${BOOK_TOOL} check ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(book/${name} PROPERTIES FIXTURES_SETUP book_pages TIMEOUT 300)
    endif()
endforeach()

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/book/index.html COMMAND ${BOOK_TOOL} bind
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DEPENDS ${BOOK_PREPARED} ${BOOK_WEB} ${REFERENCE_SOURCES}
    COMMENT "Binding the book" VERBATIM)
add_custom_target(book DEPENDS ${PROJECT_BINARY_DIR}/book/index.html)

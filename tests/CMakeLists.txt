pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB UNIT_TESTS CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${UNIT_TESTS})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} engine PkgConfig::CMOCKA)
    # cmocka hands every test a state, which few need.
    target_compile_options(${name} PRIVATE -Wno-unused-parameter)
    add_test(NAME unit/${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

find_program(BUSTED busted REQUIRED)
function(add_spec spec)
    string(REGEX REPLACE "\\.lua$" "" name ${spec})
    add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND ${LUAJIT_PROGRAM} ${BUSTED} --lpath=tests/?.lua tests/${spec})
    # The sanitizers' pass is also the one on OpenGL ES.
    set_tests_properties(${name} PROPERTIES TIMEOUT 300
        ENVIRONMENT "SCORCH=$<TARGET_FILE:scorch>;SCORCH_EMBEDDED=$<BOOL:${SCORCH_SANITIZE}>")
endfunction()

file(GLOB_RECURSE SPECS CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} spec/*_spec.lua)
foreach(spec ${SPECS})
    add_spec(${spec})
endforeach()

if(SCORCH_SANITIZE)
    add_subdirectory(fuzz)
endif()

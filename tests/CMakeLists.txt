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

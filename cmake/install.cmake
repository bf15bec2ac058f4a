# What comes with the program. The build tree has it under share/ too, where platform/installation.c looks for it.
set(DATA ${PROJECT_BINARY_DIR}/share/scorch)
file(MAKE_DIRECTORY ${DATA}/licences)
file(RELATIVE_PATH lessons ${DATA} ${PROJECT_SOURCE_DIR}/learn)
file(CREATE_LINK ${lessons} ${DATA}/learn SYMBOLIC)

# The packages of which something is built into the program.
set(BUILT_IN fonts-dejavu-core libcglm-dev libluajit-5.1-dev libqhull-dev ttf-bitstream-vera)
execute_process(OUTPUT_FILE ${DATA}/licences/built-in
    COMMAND dpkg-query --show --showformat [[${Package;-28} ${source:Package}=${source:Version}\n]] ${BUILT_IN})
foreach(package ${BUILT_IN})
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${DATA}/licences/${package}.txt COPYONLY)
    endif()
endforeach()

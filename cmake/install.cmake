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

set(EXTRAS ${PROJECT_SOURCE_DIR}/tools/install)
set(DESCRIBED ${PROJECT_BINARY_DIR}/described)
file(MAKE_DIRECTORY ${DESCRIBED})
file(GLOB TEMPLATES ${EXTRAS}/*.in)
add_custom_command(OUTPUT ${DESCRIBED}/scorch.1 DEPENDS scorch ${EXTRAS}/describe.lua ${TEMPLATES} VERBATIM
    COMMAND ${LUAJIT_PROGRAM} ${EXTRAS}/describe.lua $<TARGET_FILE:scorch> ${DESCRIBED}
    COMMENT "Writing the man page and the completions")
add_custom_target(described ALL DEPENDS ${DESCRIBED}/scorch.1)

# The Makefile's `uninstall` lists these places too.
install(TARGETS scorch DESTINATION bin)
install(DIRECTORY learn ${DATA}/licences DESTINATION share/scorch)
install(DIRECTORY docs/ DESTINATION share/doc/scorch/manual)
install(DIRECTORY ${PROJECT_BINARY_DIR}/book DESTINATION share/doc/scorch OPTIONAL)
install(FILES ${DESCRIBED}/scorch.1 DESTINATION share/man/man1)
install(FILES ${DESCRIBED}/scorch.bash DESTINATION share/bash-completion/completions RENAME scorch)
install(FILES ${DESCRIBED}/scorch.zsh DESTINATION share/zsh/site-functions RENAME _scorch)
install(FILES ${DESCRIBED}/scorch.fish DESTINATION share/fish/vendor_completions.d)
install(FILES ${EXTRAS}/scorch.desktop DESTINATION share/applications)
install(FILES ${EXTRAS}/scorch.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${EXTRAS}/scorch.xml DESTINATION share/mime/packages)

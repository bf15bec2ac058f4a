find_package(PkgConfig REQUIRED)
pkg_check_modules(SHARED REQUIRED IMPORTED_TARGET
    box2d=2.4.1
    epoxy
    freetype2
    jansson
    libenet
    libjpeg
    liblz4
    libmpg123
    libopenmpt
    libseccomp
    nettle
    ode
    openal
    physfs
    sdl2
    SDL2_image
    sndfile
    spng
    vorbisfile
    zlib
)
set(LIBRARIES PkgConfig::SHARED m)

# LuaJIT is linked in, which makes calls between it and the engine direct, and lets repeatable.c, machine_code.c,
# power.c and recording.c answer some of its calls.
pkg_check_modules(LUAJIT REQUIRED luajit)
find_library(LUAJIT_ARCHIVE libluajit-5.1.a HINTS ${LUAJIT_LIBRARY_DIRS} REQUIRED)
find_program(LUAJIT_PROGRAM luajit REQUIRED)
include_directories(SYSTEM ${LUAJIT_INCLUDE_DIRS})
list(PREPEND LIBRARIES ${LUAJIT_ARCHIVE})
foreach(CALL syscall mmap64 mprotect pow lj_dispatch_ins)
    add_link_options(LINKER:--wrap=${CALL},--undefined=__wrap_${CALL})
endforeach()

# Only OpenEXR's core, which is C and loads quickly.
pkg_check_modules(EXR REQUIRED OpenEXR)
set_source_files_properties(src/gfx/exr_file.c PROPERTIES INCLUDE_DIRECTORIES "${EXR_INCLUDE_DIRS}")
list(APPEND LIBRARIES OpenEXRCore)

find_file(BUILT_IN_TYPEFACE DejaVuSansMono.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu TTF REQUIRED)
set_source_files_properties(src/gfx/font.c PROPERTIES COMPILE_DEFINITIONS BUILT_IN_TYPEFACE="${BUILT_IN_TYPEFACE}")
find_file(LOVE_TYPEFACE Vera.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/ttf-bitstream-vera TTF REQUIRED)
set_source_files_properties(src/api/love/font/font_api.c PROPERTIES COMPILE_DEFINITIONS LOVE_TYPEFACE="${LOVE_TYPEFACE}")

# FFmpeg is loaded when a game first needs it, so only its headers are used here.
pkg_check_modules(FFMPEG REQUIRED libavcodec libavformat libavutil libswresample libswscale)
include_directories(SYSTEM ${FFMPEG_INCLUDE_DIRS})

# Qhull is small, and linked in so that there is one library fewer to load. Assimp is loaded when it is needed.
find_library(QHULL_ARCHIVE libqhullstatic_r.a REQUIRED)
list(PREPEND LIBRARIES ${QHULL_ARCHIVE})

# libzip is loaded by `scorch pack`, which also copies the Lua modules into a standalone game.
pkg_check_modules(ZIP REQUIRED libzip)
pkg_get_variable(LUA_MODULES luajit INSTALL_LMOD)
pkg_get_variable(LUA_C_MODULES luajit INSTALL_CMOD)
set_source_files_properties(src/app/pack/bundle.c PROPERTIES
    COMPILE_DEFINITIONS "LUA_MODULES=\"${LUA_MODULES}\";LUA_C_MODULES=\"${LUA_C_MODULES}\"")

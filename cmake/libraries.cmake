find_package(PkgConfig REQUIRED)
pkg_check_modules(SHARED REQUIRED IMPORTED_TARGET
    epoxy
    freetype2
    jansson
    libmpg123
    libopenmpt
    openal
    physfs
    sdl2
    SDL2_image
    sndfile
    vorbisfile
)
set(LIBRARIES PkgConfig::SHARED m)

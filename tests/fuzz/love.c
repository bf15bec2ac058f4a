// The formats that only LÖVE games have.
#include <lauxlib.h>

#include "api/love/data/compression.h"
#include "api/love/data/encoding.h"
#include "api/love/font/sheets.h"
#include "api/love/graphics/shader.h"
#include "api/love/modules.h"
#include "fuzz.h"
#include "runtime/screen.h"
#include "script/script.h"

// A zero byte parts the code of two stages. Odd lengths are compiled as for OpenGL ES.
void fuzz_shader(Text input) {
    EXPECT(screen_open_direct((Size){1, 1}, false));
    char *first = (char *)fuzz_copy(input).data;
    const char *given[] = {first, first + strlen(first) + (strlen(first) < input.length)}, *code[STAGE_COUNT] = {0};
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            code[stage] = shader_code_serves(given[i], stage) ? given[i] : code[stage];
        }
    }
    if (shader_languages_agree(code) && (code[STAGE_VERTEX] || code[STAGE_PIXEL])) {
        fail("%s", "");
        Shader *shader = shader_create(code, input.length % 2);
        EXPECT(shader || failure()[0]);
        object_release(shader);
    }
    free(first);
}

void fuzz_bmfont(Text input) {
    FileData *file = file_data_create("fonts/a.fnt", fuzz_copy(input));
    ImageData *page = image_data_create(16, 8, PIXEL_RGBA8);
    Typeface *typeface = bmfont_is_known(input) ? bmfont_read(file, &page, 1) : NULL;
    for (uint32_t codepoint = 0; typeface && codepoint < 256; codepoint++) {
        if (typeface_has(typeface, codepoint)) {
            free(typeface_render(typeface, codepoint, HINTING_NORMAL).bitmap.pixels);
            typeface_kerning(typeface, 'A', codepoint);
        }
    }
    typeface_release(typeface);
    object_release(page);
    object_release(file);
}

// The first line is a format, and the rest is to be unpacked. What is packed from that unpacks to the same values. A
// double cannot hold every integer, so one of those may be refused.
static const char REPACKS[] =
    "local data = require('love.data') "
    "local function list(...) return { n = select('#', ...), ... } end "
    "return function(input) "
    "    local format, packed = input:match('^([^\\n]*)\\n?(.*)') "
    "    local is_fixed, size = pcall(data.getPackedSize, format) "
    "    local old = list(pcall(data.unpack, format, packed)) "
    "    if not old[1] then return true end "
    "    local is_packed, repacked = pcall(data.pack, 'string', format, unpack(old, 2, old.n - 1)) "
    "    if not is_packed then return repacked:find('overflow') or repacked:find('integer') end "
    "    local new = list(pcall(data.unpack, format, repacked)) "
    "    for i = 1, old.n - 1 do "
    "        if old[i] ~= new[i] and old[i] == old[i] then return false end "
    "    end "
    "    return not is_fixed or size == #repacked "
    "end";

static int make_repacker(lua_State *L) {
    love_modules_offer(L);
    script_push_built_in(L, text_of(REPACKS));
    lua_call(L, 0, 1);
    return 1;
}

static void expect_and_free(Bytes given, Text expected) {
    EXPECT(is_same_text(text_in(given), expected));
    free(given.data);
}

void fuzz_data(Text input) {
    for (Encoding encoding = ENCODING_BASE64; encoding <= ENCODING_HEX; encoding++) {
        free(encoding_decode(encoding, input).data);
        Bytes coded = encoding_encode(encoding, input, input.length % 11);
        expect_and_free(encoding_decode(encoding, text_in(coded)), input);
        free(coded.data);
    }
    Bytes packed = {0}, plain = {0};
    for (Compression format = COMPRESSION_LZ4; format <= COMPRESSION_DEFLATE; format++) {
        if (compression_unpack(format, input, &plain)) {
            free(plain.data);
        }
    }
    Compression format = input.length % (COMPRESSION_DEFLATE + 1);
    EXPECT(compression_pack(format, input, (int)(input.length % 11) - 1, &packed));
    EXPECT(compression_unpack(format, text_in(packed), &plain));
    expect_and_free(plain, input);
    free(packed.data);

    script_push_once(fuzz_lua, "repacker", make_repacker);
    lua_pushlstring(fuzz_lua, input.chars, input.length);
    lua_call(fuzz_lua, 1, 1);
    EXPECT(lua_toboolean(fuzz_lua, -1));
}

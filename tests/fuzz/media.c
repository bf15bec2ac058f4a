// What the engine itself reads of pictures, sounds and videos.
#include "audio/containers.h"
#include "audio/decoder.h"
#include "audio/module_size.h"
#include "fuzz.h"
#include "gfx/compressed_file.h"
#include "gfx/radiance_file.h"
#include "video/index.h"

static void expect_whole_and_free(Pixels pixels) {
    EXPECT(pixels.width > 0 && pixels.height > 0);
    fuzz_touch(pixels.bytes + pixels_size(pixels) - 1, 1);
    free(pixels.bytes);
}

void fuzz_texture(Text input) {
    CompressedFile file;
    if (compressed_file_is_known(input) && compressed_file_parse(input, &file)) {
        EXPECT(file.level_count > 0 && file.level_count <= MOST_MIPMAPS);
        for (int i = 0; i < file.level_count; i++) {
            fuzz_touch(file.levels[i].bytes, pixels_size(file.levels[i]));
        }
    }
    Pixels pixels;
    if (compressed_file_is_plain_dds(input) && compressed_file_decode_plain_dds(input, &pixels)) {
        expect_whole_and_free(pixels);
    }
}

void fuzz_radiance(Text input) {
    Pixels pixels;
    if (radiance_file_is_known(input) && radiance_file_decode(input, &pixels)) {
        expect_whole_and_free(pixels);
    }
}

void fuzz_sound(Text input) {
    enum { FRAMES = 256 };
    Bytes file = {memcpy(allocate(input.length), input.chars, input.length), input.length};
    module_promised_size(file, input.length);
    mp3_has_promised_size(file);
    Decoder *decoder = input.length % 2 ? decoder_open(file) : decoder_open_leniently(file, 1);
    if (decoder) {
        SoundShape shape = decoder_shape(decoder);
        EXPECT(shape.rate >= LOWEST_RATE && shape.rate <= HIGHEST_RATE && shape.frames >= 0);
        EXPECT(shape.channels == MONO || shape.channels == STEREO);
        int16_t samples[FRAMES * STEREO];
        EXPECT(decoder_read(decoder, samples, FRAMES) <= FRAMES);
        EXPECT(decoder_fill(decoder, shape.frames / 2, samples, FRAMES) <= FRAMES);
    }
    decoder_close(decoder);
}

// The input is a survey as the cache keeps it, past the digests that no damage would get through.
void fuzz_video_index(Text input) {
    if (input.length < sizeof(Survey)) {
        return;
    }
    Survey *survey = (Survey *)fuzz_copy(input).data;
    survey->count = (int64_t)((input.length - sizeof(Survey)) / sizeof(PacketNote));
    if (!survey_is_valid(survey)) {
        free(survey);
        return;
    }
    Index index = index_create(survey);
    for (int i = 0; i < index.count; i++) {
        IndexedPicture picture = index.pictures[i];
        EXPECT(index.picture_of[picture.packet] == i && picture.start <= picture.packet);
        EXPECT(index.pictures[index_picture_at(&index, picture.time)].time == picture.time);
        EXPECT(index_key_before(&index, picture.packet) < picture.packet || picture.packet == 0);
    }
    index_release(&index);
}

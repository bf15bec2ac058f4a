#include "audio/clip.h"

#include "audio/containers.h"
#include "base/memory.h"

enum {
    LARGEST_CLIP = LARGEST_CLIP_MEGABYTES << 20,
    // Some encoders promise up to one block more than they deliver. The difference stays silent.
    FORGIVEN_FRAMES = 4096,
    BLOCK_FRAMES = 8192,
};

static Clip *wrap(SoundShape shape, void *memory, void *samples) {
    Clip *clip = NEW(Clip);
    *clip = (Clip){.shape = shape, .references = 1, .samples = samples, .memory = memory};
    return clip;
}

Clip *clip_create(SoundShape shape) {
    size_t size = samples_size(shape);
    if (size > LARGEST_CLIP) {
        fail("It would take %.0f MB once decoded, and the limit for one sound is %d MB. Play it as music instead.",
             ceil((double)size / (1 << 20)), LARGEST_CLIP_MEGABYTES);
        return NULL;
    }
    if (!memory_has_room((double)size)) {
        return NULL;
    }
    void *memory = reallocate(NULL, size);
    return wrap(shape, memory, memory);
}

static Clip *decode_all(Decoder *decoder) {
    SoundShape shape = decoder_shape(decoder);
    Clip *clip = clip_create(shape);
    if (!clip) {
        return NULL;
    }
    int read = decoder_fill(decoder, 0, clip->samples, (int)shape.frames);
    if (read == 0 || read < shape.frames - FORGIVEN_FRAMES) {
        fail("The file is damaged: only %.2f of its %.2f seconds can be decoded.", (double)read / shape.rate,
             (double)shape.frames / shape.rate);
        clip_release(clip);
        return NULL;
    }
    return clip;
}

Clip *clip_decode(Bytes file) {
    SoundShape shape;
    uint8_t *samples = file.size <= LARGEST_CLIP ? wav_ready_samples(file, &shape) : NULL;
    if (samples && decoder_check_shape(shape, WHOLE_FILES_ONLY)) {
        return wrap(shape, file.data, samples);
    }
    Decoder *decoder = decoder_open(file);
    if (!decoder) {
        return NULL;
    }
    Clip *clip = decode_all(decoder);
    decoder_close(decoder);
    return clip;
}

Clip *clip_defer(Decoder *decoder) {
    Clip *clip = clip_create(decoder_shape(decoder));
    if (clip && clip->shape.frames > 0) {
        clip->decoder = decoder_retain(decoder);
        clip->blocks_left = (int)((clip->shape.frames + BLOCK_FRAMES - 1) / BLOCK_FRAMES);
        clip->decoded = allocate(clip->blocks_left * sizeof *clip->decoded);
    }
    return clip;
}

Clip *clip_in_mono(Clip *clip) {
    if (clip->shape.channels > 1 && !clip->mono) {
        SoundShape shape = clip->shape;
        shape.channels = 1;
        clip->mono = clip_create(shape);
        for (int64_t frame = 0; clip->mono && frame < shape.frames; frame++) {
            clip->mono->samples[frame] = (int16_t)((clip->samples[2 * frame] + clip->samples[2 * frame + 1]) / 2);
        }
    }
    return clip->mono ? clip->mono : clip;
}

Clip *clip_retain(Clip *clip) {
    if (clip) {
        clip->references++;
    }
    return clip;
}

void clip_release(Clip *clip) {
    if (clip && --clip->references == 0) {
        decoder_close(clip->decoder);
        clip_release(clip->mono);
        free(clip->decoded);
        free(clip->memory);
        free(clip);
    }
}

static void decode_block(Clip *clip, int64_t block) {
    int64_t first = block * BLOCK_FRAMES;
    int frames = (int)smaller(BLOCK_FRAMES, clip->shape.frames - first);
    decoder_fill(clip->decoder, first, clip->samples + first * clip->shape.channels, frames);
    clip->decoded[block] = true;
    if (--clip->blocks_left == 0) {
        decoder_close(clip->decoder);
        clip->decoder = NULL;
    }
}

void clip_read(Clip *clip, int64_t first, int16_t *samples, int frames) {
    for (int64_t block = first / BLOCK_FRAMES; clip->decoder && block * BLOCK_FRAMES < first + frames; block++) {
        if (!clip->decoded[block]) {
            decode_block(clip, block);
        }
    }
    memcpy(samples, clip->samples + first * clip->shape.channels, frames * clip->shape.channels * sizeof *samples);
}

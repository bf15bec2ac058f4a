#include "video/still.h"

#include "video/reader.h"

enum { BLOCK = 64 };

static bool has_color_planes(const AVPixFmtDescriptor *layout) {
    return layout->nb_components >= PLANE_COUNT && !(layout->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL));
}

// The frame's own format if a shader can read that, and otherwise the nearest that one can.
static enum AVPixelFormat format_for(const AVFrame *frame) {
    const AVPixFmtDescriptor *layout = ffmpeg.av_pix_fmt_desc_get(frame->format);
    if (has_color_planes(layout) && layout->comp[PLANE_Y].depth == 8 && layout->comp[PLANE_CR].plane == PLANE_CR) {
        return frame->format;
    }
    return layout->log2_chroma_h > 0 ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_YUV444P;
}

static bool make_own(Still *still, const AVFrame *frame, enum AVPixelFormat format) {
    AVFrame *own = still->own;
    if (!own->buf[0] || own->width != frame->width || own->height != frame->height || own->format != format) {
        ffmpeg.av_frame_unref(own);
        own->width = frame->width;
        own->height = frame->height;
        own->format = format;
        if (ffmpeg.av_frame_get_buffer(own, BLOCK) < 0) {
            return false;
        }
    }
    if (format == frame->format) {
        return ffmpeg.av_frame_copy(own, frame) >= 0;
    }
    still->converter = ffmpeg.sws_getCachedContext(still->converter, frame->width, frame->height, frame->format,
                                                   own->width, own->height, format, SWS_BILINEAR, NULL, NULL, NULL);
    return still->converter && ffmpeg.sws_scale(still->converter, (const uint8_t *const *)frame->data, frame->linesize,
                                                0, frame->height, own->data, own->linesize) > 0;
}

static Planes planes_of(const AVFrame *frame) {
    const AVPixFmtDescriptor *layout = ffmpeg.av_pix_fmt_desc_get(frame->format);
    Planes planes = {0};
    for (int i = 0; i < PLANE_COUNT; i++) {
        planes.plane[i] =
            (Plane){frame->data[i], AV_CEIL_RSHIFT(frame->width, i == PLANE_Y ? 0 : layout->log2_chroma_w),
                    AV_CEIL_RSHIFT(frame->height, i == PLANE_Y ? 0 : layout->log2_chroma_h), frame->linesize[i]};
    }
    return planes;
}

// What was converted from RGB or grey is BT.601 in the limited range, as is a video that does not say.
static void describe_color(Planes *planes, const AVFrame *frame) {
    if (has_color_planes(ffmpeg.av_pix_fmt_desc_get(frame->format))) {
        planes->is_full_range = frame->color_range == AVCOL_RANGE_JPEG;
        planes->standard = frame->colorspace == AVCOL_SPC_BT709        ? STANDARD_BT709
                           : frame->colorspace == AVCOL_SPC_BT2020_NCL ? STANDARD_BT2020
                                                                       : STANDARD_BT601;
    }
}

// Of a fixed length, so that it compiles to vector instructions.
static void keep_between(uint8_t *restrict row, const uint8_t *above, const uint8_t *below) {
    for (int i = 0; i < BLOCK; i++) {
        uint8_t low = FFMIN(above[i], below[i]), high = FFMAX(above[i], below[i]);
        uint8_t raised = FFMAX(row[i], low);
        row[i] = FFMIN(raised, high);
    }
}

// Keeps each pixel of the later field between its neighbours in the earlier one. That leaves no teeth where things
// move, and sharp edges where they do not. No other frame is needed, so a search shows just what play does.
static void remove_combing(uint8_t *bytes, Plane plane, bool top_is_earlier) {
    for (int y = top_is_earlier; y < plane.height && plane.height > 1; y += 2) {
        uint8_t *row = bytes + y * plane.stride;
        const uint8_t *above = y > 0 ? row - plane.stride : row + plane.stride;
        const uint8_t *below = y + 1 < plane.height ? row + plane.stride : above;
        for (int x = 0; x < plane.width; x += BLOCK) {
            keep_between(row + x, above + x, below + x);
        }
    }
}

void still_set(Still *still, const AVFrame *frame) {
    if (!still->shared) {
        still->shared = ffmpeg.av_frame_alloc();
        still->own = ffmpeg.av_frame_alloc();
    }
    ffmpeg.av_frame_unref(still->shared);
    still->planes = BLACK_PLANES;
    if (!frame || FFMAX(frame->width, frame->height) > VIDEO_LONGEST_SIDE) {
        return;
    }
    enum AVPixelFormat format = format_for(frame);
    bool will_do = format == frame->format && !frame->interlaced_frame && frame->linesize[PLANE_Y] > 0;
    if (will_do ? ffmpeg.av_frame_ref(still->shared, frame) < 0 : !make_own(still, frame, format)) {
        return;
    }
    still->planes = planes_of(will_do ? still->shared : still->own);
    describe_color(&still->planes, frame);
    for (int i = 0; frame->interlaced_frame && i < PLANE_COUNT; i++) {
        remove_combing(still->own->data[i], still->planes.plane[i], frame->top_field_first);
    }
}

void still_release(Still *still) {
    if (still->shared) {
        ffmpeg.av_frame_free(&still->shared);
        ffmpeg.av_frame_free(&still->own);
        ffmpeg.sws_freeContext(still->converter);
    }
}

// FFmpeg brings a hundred libraries with it, so it is loaded only when a game opens a video. Its functions are called
// through `ffmpeg`, which has a field for each.
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/md5.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
#include <stdbool.h>

// clang-format off
#define FFMPEG_FUNCTIONS(X) \
    X(AVUTIL, av_frame_alloc) X(AVUTIL, av_frame_copy) X(AVUTIL, av_frame_free) X(AVUTIL, av_frame_get_buffer) \
    X(AVUTIL, av_frame_move_ref) X(AVUTIL, av_frame_ref) X(AVUTIL, av_frame_unref) X(AVUTIL, av_free) \
    X(AVUTIL, av_channel_layout_default) X(AVUTIL, av_log_set_level) X(AVUTIL, av_malloc) X(AVUTIL, av_md5_sum) \
    X(AVUTIL, av_opt_set) X(AVUTIL, av_pix_fmt_desc_get) \
    X(AVCODEC, av_packet_alloc) X(AVCODEC, av_packet_free) X(AVCODEC, av_packet_unref) X(AVCODEC, av_parser_close) \
    X(AVCODEC, av_parser_init) X(AVCODEC, av_parser_parse2) X(AVCODEC, avcodec_alloc_context3) \
    X(AVCODEC, avcodec_find_decoder) X(AVCODEC, avcodec_flush_buffers) X(AVCODEC, avcodec_free_context) \
    X(AVCODEC, avcodec_get_name) X(AVCODEC, avcodec_open2) X(AVCODEC, avcodec_parameters_to_context) \
    X(AVCODEC, avcodec_receive_frame) X(AVCODEC, avcodec_send_packet) \
    X(AVFORMAT, av_read_frame) X(AVFORMAT, av_seek_frame) X(AVFORMAT, avformat_alloc_context) \
    X(AVFORMAT, avformat_close_input) X(AVFORMAT, avformat_open_input) X(AVFORMAT, avio_alloc_context) \
    X(AVFORMAT, avio_context_free) \
    X(SWRESAMPLE, swr_alloc) X(SWRESAMPLE, swr_close) X(SWRESAMPLE, swr_convert_frame) X(SWRESAMPLE, swr_free) \
    X(SWSCALE, sws_freeContext) X(SWSCALE, sws_getCachedContext) X(SWSCALE, sws_scale)
// clang-format on

#define FFMPEG_FIELD(library, name) __typeof__(name) *(name);

extern struct Ffmpeg { FFMPEG_FUNCTIONS(FFMPEG_FIELD) } ffmpeg;

// Call it before anything else here, from any thread. Only the first call takes time.
bool ffmpeg_load(void);

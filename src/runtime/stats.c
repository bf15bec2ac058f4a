#include "runtime/stats.h"

#include <stdio.h>

#include "base/numbers.h"
#include "gfx/shapes.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "runtime/caption.h"
#include "runtime/game_time.h"

#define PANEL COLOR(12, 12, 20, 208)
#define FRAME COLOR(90, 200, 120, 255)
#define SLOW_FRAME COLOR(255, 90, 70, 255)
#define SCRIPT COLOR(255, 210, 80, 255)
#define MARK COLOR(255, 255, 255, 110)

enum { HISTORY = 120, AVERAGED = 30, COLUMNS = 24, LINES = 5 };

static const double NOMINAL_MS = 1000.0 / 60;

static struct {
    bool real_times, shown, in_script;
    const size_t *lua_bytes;
    double began;
    unsigned draws_before;
    FrameCost present, history[HISTORY];
    long count; // Of whole frames.
    size_t process_bytes;
} stats;

void stats_start(bool real_times) {
    stats = (__typeof__(stats)){.real_times = real_times};
}

void stats_show(bool on) {
    stats.shown = on;
}

bool stats_are_shown(void) {
    return stats.shown;
}

void stats_watch_lua(const size_t *bytes) {
    stats.lua_bytes = bytes;
}

static FrameCost with_fixed_times(FrameCost cost) {
    return (FrameCost){NOMINAL_MS, 0, cost.draw_calls, cost.lua_bytes};
}

void stats_end_script(void) {
    if (stats.in_script) {
        batch_flush();
        stats.present.script_ms = (clock_now() - stats.began) * 1000;
        stats.present.draw_calls = (int)(batch_draw_count() - stats.draws_before);
        stats.present.lua_bytes = stats.lua_bytes ? *stats.lua_bytes : 0;
        stats.in_script = false;
    }
}

void stats_add_draw_calls(int count) {
    stats.present.draw_calls += count;
}

void stats_begin_frame(void) {
    double now = clock_now();
    if (stats.began > 0) {
        stats.present.frame_ms = (now - stats.began) * 1000;
        stats.history[stats.count++ % HISTORY] = stats.real_times ? stats.present : with_fixed_times(stats.present);
    }
    stats.began = now;
    stats.draws_before = batch_draw_count();
    stats.in_script = true;
}

// `age` 0 is the last whole frame. Before the first there are zeros.
static FrameCost past(int age) {
    return age < stats.count ? stats.history[(stats.count - 1 - age) % HISTORY] : (FrameCost){0};
}

FrameCost stats_last_frame(void) {
    FrameCost cost = past(0);
    cost.lua_bytes = stats.lua_bytes ? *stats.lua_bytes : 0;
    return game_time_is_repeatable() || stats.count == 0 ? with_fixed_times(cost) : cost;
}

static void write_figures(int x, int y) {
    int frames = (int)clamp((double)stats.count, 1, AVERAGED);
    double frame_ms = 0, script_ms = 0, worst_ms = 0;
    for (int age = 0; age < HISTORY; age++) {
        frame_ms += age < frames ? past(age).frame_ms / frames : 0;
        script_ms += age < frames ? past(age).script_ms / frames : 0;
        worst_ms = larger(worst_ms, past(age).frame_ms);
    }
    if (stats.real_times && (stats.count % AVERAGED == 0 || stats.process_bytes == 0)) {
        stats.process_bytes = process_memory();
    }
    char lines[LINES][64];
    snprintf(lines[0], sizeof *lines, "frame %6.2f ms %4.0f fps", frame_ms, frame_ms > 0 ? 1000 / frame_ms : 0);
    snprintf(lines[1], sizeof *lines, "worst %6.2f ms", worst_ms);
    snprintf(lines[2], sizeof *lines, "script%6.2f ms", script_ms);
    snprintf(lines[3], sizeof *lines, "draw calls %d", stats.present.draw_calls);
    snprintf(lines[4], sizeof *lines, stats.real_times ? "Lua %.1f, all %.0f MiB" : "Lua %.1f MiB",
             (double)stats.present.lua_bytes / (1 << 20), (double)stats.process_bytes / (1 << 20));
    const Color colors[LINES] = {FRAME, COLOR_WHITE, SCRIPT, COLOR_WHITE, COLOR_WHITE};
    for (int i = 0; i < LINES; i++) {
        caption_write(x, y + i * caption_height(), lines[i], colors[i]);
    }
}

// The top of the graph is two sixtieths of a second.
static void draw_bar(Region graph, int age, double milliseconds, Color color) {
    int left = graph.width * (HISTORY - 1 - age) / HISTORY, right = graph.width * (HISTORY - age) / HISTORY;
    int height = (int)(smaller(milliseconds / (2 * NOMINAL_MS), 1) * graph.height);
    shape_fill((Region){graph.x + left, graph.y + graph.height - height, right - left, height}, color);
}

void stats_paint(Region where) {
    if (!stats.shown) {
        return;
    }
    int line = caption_height(), margin = line / 3, width = caption_width(COLUMNS);
    Region graph = {where.x + where.width - width - margin, where.y + margin + LINES * line + margin, width, 3 * line};
    shape_fill((Region){graph.x - margin, where.y, width + 2 * margin, graph.y + graph.height + margin - where.y},
               PANEL);
    write_figures(graph.x, where.y + margin);
    for (int age = 0; age < HISTORY; age++) {
        draw_bar(graph, age, past(age).frame_ms, past(age).frame_ms > 1.25 * NOMINAL_MS ? SLOW_FRAME : FRAME);
        draw_bar(graph, age, past(age).script_ms, SCRIPT);
    }
    shape_fill((Region){graph.x, graph.y + graph.height / 2, graph.width, 1}, MARK);
}

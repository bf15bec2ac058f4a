// The Lua values of timers and tracks lie in rows, numbered by slot, and the rows in small pages. The collector marks a
// table in one go, and again after any write to it, so a single table of every callback would show as a slow frame.
#include "api/kit/schedule.h"

#include <lauxlib.h>
#include <string.h>

#include "base/failure.h"
#include "base/numbers.h"

// A timer and a track that share a row have nothing else to do with each other.
typedef enum { TIMER_CALLBACK = 1, TRACK_SUBJECT, TRACK_KEY } Column;

enum { COLUMNS = 3, PAGE_ROWS = 256, VALUES_PER_TRACK = 3 };

static struct {
    int pages; // A reference to the list of them.
    int page_count, rows_used;
} rows;

// A new page can run a finalizer, which may start timers. So pages are made first, and what follows is undisturbed.
static void reserve_rows(lua_State *L, int count) {
    while (rows.rows_used + count > rows.page_count * PAGE_ROWS) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, rows.pages);
        lua_createtable(L, PAGE_ROWS * COLUMNS, 0);
        lua_rawseti(L, -2, ++rows.page_count);
        lua_pop(L, 1);
    }
}

static void push_page(lua_State *L, int row) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, rows.pages);
    lua_rawgeti(L, -1, row / PAGE_ROWS + 1);
    lua_replace(L, -2);
}

static int cell(int row, Column column) {
    return row % PAGE_ROWS * COLUMNS + (int)column;
}

static void push_cell(lua_State *L, int row, Column column) {
    push_page(L, row);
    lua_rawgeti(L, -1, cell(row, column));
    lua_replace(L, -2);
}

static void set_cell(lua_State *L, int row, Column column, int value) {
    rows.rows_used = larger_int(rows.rows_used, row + 1);
    push_page(L, row);
    if (value) {
        lua_pushvalue(L, value);
    } else {
        lua_pushnil(L);
    }
    lua_rawseti(L, -2, cell(row, column));
    lua_pop(L, 1);
}

static void drop_track(lua_State *L, int track) {
    track_remove(track);
    set_cell(L, track, TRACK_SUBJECT, 0);
    set_cell(L, track, TRACK_KEY, 0);
}

static int first_track(int timer) {
    return timer_kind(timer) == TIMER_TWEEN ? tween_first_track(timer) : NO_TRACK;
}

static void cancel(lua_State *L, int timer) {
    for (int track; (track = first_track(timer)) != NO_TRACK;) {
        drop_track(L, track);
    }
    timer_cancel(timer);
    set_cell(L, timer, TIMER_CALLBACK, 0);
}

static bool keep_callback(lua_State *L, int timer, int callback, double *id) {
    if (timer == NO_TIMER) {
        return false;
    }
    set_cell(L, timer, TIMER_CALLBACK, callback);
    *id = (double)timer_id(timer);
    return true;
}

bool schedule_timer(lua_State *L, TimerKind kind, double milliseconds, int callback, double *id) {
    reserve_rows(L, 1);
    return keep_callback(L, timer_start(kind, milliseconds), callback, id);
}

// Equal strings share an address, which lasts while the track's row holds the key.
static TweenField field_of(lua_State *L, int subject, int key) {
    if (!lua_istable(L, subject)) {
        return (TweenField){0};
    }
    TweenField field = {.object = lua_topointer(L, subject)};
    if (lua_type(L, key) == LUA_TSTRING) {
        field.key = (uintptr_t)lua_tostring(L, key);
    } else {
        memcpy(&field.key, &(double){lua_tonumber(L, key)}, sizeof field.key);
    }
    return field;
}

static void take_over(lua_State *L, TweenField field) {
    int track = track_find(field);
    if (track != NO_TRACK) {
        int rival = track_tween(track);
        drop_track(L, track);
        if (tween_first_track(rival) == NO_TRACK) {
            cancel(L, rival);
        }
    }
}

bool schedule_tween(lua_State *L, double milliseconds, Easing easing, int subject, int done, int first, double *id) {
    int top = lua_gettop(L);
    int count = (top - first) / VALUES_PER_TRACK;
    reserve_rows(L, count + 1);
    int tween = tween_start(milliseconds, easing, count);
    if (!keep_callback(L, tween, done, id)) {
        return false;
    }
    for (int key = first + 1; key <= top; key += VALUES_PER_TRACK) {
        TweenField field = field_of(L, subject, key);
        take_over(L, field);
        int track = tween_add_track(tween, field, lua_tonumber(L, key + 1), lua_tonumber(L, key + 2));
        set_cell(L, track, TRACK_SUBJECT, subject);
        set_cell(L, track, TRACK_KEY, key);
    }
    return true;
}

bool schedule_cancel(lua_State *L, double id, bool is_tween, bool *was_pending) {
    TimerId whole = (TimerId)clamp(id, 0, 0x1p53);
    int timer = (double)whole == id ? timer_find(whole) : NO_TIMER;
    *was_pending = timer != NO_TIMER;
    if (!*was_pending) {
        return true;
    }
    if ((timer_kind(timer) == TIMER_TWEEN) != is_tween) {
        const char *kind = is_tween ? "timer" : "tween";
        return fail("That is the id of a %s.\nCall %sCancel to stop it.", kind, kind);
    }
    cancel(L, timer);
    return true;
}

// Uses up the subject and the key on top of the stack. A function has nil for its key.
static void deliver(lua_State *L, double value) {
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_pushnumber(L, value);
        lua_call(L, 1, 0);
    } else {
        lua_pushnumber(L, value);
        lua_settable(L, -3);
        lua_pop(L, 1);
    }
}

static void finish_track(lua_State *L, int track) {
    double target = track_target(track);
    push_cell(L, track, TRACK_SUBJECT);
    push_cell(L, track, TRACK_KEY);
    drop_track(L, track);
    deliver(L, target);
}

static void fire(lua_State *L, int timer) {
    push_cell(L, timer, TIMER_CALLBACK);
    if (timer_kind(timer) != TIMER_REPEATING) {
        set_cell(L, timer, TIMER_CALLBACK, 0);
    }
    timer_fire(timer);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
    } else {
        lua_call(L, 0, 0);
    }
}

static void move_tracks(lua_State *L) {
    lua_pushnil(L);
    int page = lua_gettop(L), page_number = -1;
    double value;
    tracks_rewind();
    for (int track; (track = tracks_next(&value)) != NO_TRACK;) {
        if (track / PAGE_ROWS != page_number) {
            page_number = track / PAGE_ROWS;
            lua_pop(L, 1);
            push_page(L, track);
        }
        lua_rawgeti(L, page, cell(track, TRACK_SUBJECT));
        lua_rawgeti(L, page, cell(track, TRACK_KEY));
        deliver(L, value);
    }
    lua_pop(L, 1);
}

// Each step leaves everything in order before it calls the game, which may then do anything, or raise an error.
void schedule_update(lua_State *L, double seconds) {
    timers_advance(seconds);
    for (int timer; (timer = timers_first_due()) != NO_TIMER;) {
        int track = first_track(timer);
        if (track != NO_TRACK) {
            finish_track(L, track);
        } else {
            fire(L, timer);
        }
    }
    move_tracks(L);
}

void schedule_start(lua_State *L) {
    lua_newtable(L);
    rows.pages = luaL_ref(L, LUA_REGISTRYINDEX);
}

void schedule_stop(void) {
    tweens_reset();
    timers_reset();
    rows = (__typeof__(rows)){0};
}

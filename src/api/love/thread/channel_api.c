// Those who wait for a value, or for performAtomic to end, wait on the channel; those who supply one wait on its count
// of values received.
#include <math.h>

#include "api/love/binding.h"
#include "api/love/thread/channel.h"
#include "api/love/thread/workers.h"

static bool is_free(const void *channel) {
    const void *holder = ((const Channel *)channel)->holder;
    return !holder || holder == workers_self();
}

static bool has_value(const void *channel) {
    return channel_count(channel) > 0 && is_free(channel);
}

// Takes the lock, and waits out another thread's performAtomic. It may be called through the FFI, and so has to go
// ahead if that can never end.
static Monitor *enter(const Channel *channel) {
    monitor_enter(workers_lock);
    if (channel->holder) {
        workers_wait(channel, is_free, channel, INFINITY);
    }
    return workers_lock;
}

#define USE(channel) HOLD_ENTERED(enter(channel))

static double opt_timeout(lua_State *L, int index) {
    return lua_isnumber(L, index) ? lua_tonumber(L, index) : INFINITY;
}

static int give(lua_State *L, Variant value) {
    variant_push(L, value);
    variant_free(value);
    return 1;
}

/// newChannel() -> channel: Channel
static Channel *new_channel(void) {
    HOLD(workers_lock);
    return channel_create();
}

/// getChannel(name: string) -> channel: Channel
static Channel *get_channel(const char *name) {
    HOLD(workers_lock);
    return channel_named(name);
}

// Pushes the second argument on the channel, and returns its number there.
static uint64_t send_argument(lua_State *L, Channel *channel) {
    Variant value = love_check_variant(L, 2, "boolean, number, string, love type, or table expected");
    enter(channel);
    uint64_t number = channel_push(channel, value) ? channel->sent : 0;
    monitor_leave(workers_lock);
    if (number == 0) {
        variant_free(value);
        love_raise(L);
    }
    return number;
}

/// Channel:push(...)
static int push(lua_State *L) {
    lua_pushnumber(L, (double)send_argument(L, love_check(L, 1, &channel_type)));
    return 1;
}

typedef struct {
    const Channel *channel;
    uint64_t number;
} Receipt;

static bool is_received(const void *context) {
    const Receipt *receipt = context;
    return receipt->channel->received >= receipt->number;
}

/// Channel:supply(...)
static int supply(lua_State *L) {
    Channel *channel = love_check(L, 1, &channel_type);
    Receipt receipt = {channel, send_argument(L, channel)};
    monitor_enter(workers_lock);
    Wait wait = workers_wait(&channel->received, is_received, &receipt, opt_timeout(L, 3));
    monitor_leave(workers_lock);
    lua_pushboolean(L, workers_conclude(L, wait));
    return 1;
}

/// Channel:demand(...)
static int demand(lua_State *L) {
    Channel *channel = love_check(L, 1, &channel_type);
    monitor_enter(workers_lock);
    Wait wait = workers_wait(channel, has_value, channel, opt_timeout(L, 2));
    Variant value = wait == WAIT_READY ? channel_pop(channel) : (Variant){0};
    monitor_leave(workers_lock);
    workers_conclude(L, wait);
    return give(L, value);
}

static Variant first_of(Channel *channel, bool taking) {
    USE(channel);
    return channel_count(channel) == 0 ? (Variant){0} : taking ? channel_pop(channel) : channel_peek(channel);
}

/// Channel:pop(...)
static int pop(lua_State *L) {
    return give(L, first_of(love_check(L, 1, &channel_type), true));
}

/// Channel:peek(...)
static int peek(lua_State *L) {
    return give(L, first_of(love_check(L, 1, &channel_type), false));
}

/// Channel:getCount() -> count
static double get_count(const Channel *channel) {
    USE(channel);
    return (double)channel_count(channel);
}

/// Channel:hasRead(number) -> read: boolean
static bool has_read(const Channel *channel, double number) {
    USE(channel);
    return (double)channel->received >= floor(number);
}

/// Channel:clear()
static void clear(Channel *channel) {
    USE(channel);
    channel_clear(channel);
}

typedef struct {
    Channel *channel;
    const void *holder_before;
} Claim;

static Claim claim(Channel *channel) {
    USE(channel);
    Claim made = {object_retain(channel), channel->holder};
    channel->holder = workers_self();
    return made;
}

static void end_claim(void *job) {
    const Claim *made = job;
    HOLD(workers_lock);
    made->channel->holder = made->holder_before;
    workers_notify(made->channel);
    object_release(made->channel);
}

/// Channel:performAtomic(...)
static int perform_atomic(lua_State *L) {
    Channel *channel = love_check(L, 1, &channel_type);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 1);
    lua_insert(L, 3);
    Claim made = claim(channel);
    int status = workers_call(L, lua_gettop(L) - 2, end_claim, &made);
    return status == 0 ? lua_gettop(L) - 1 : lua_error(L);
}

#include "api/love/thread/channel_api.bindings.h"

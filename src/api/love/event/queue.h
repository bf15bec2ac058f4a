// The messages that love.event.poll gives. Any thread may post one, whether or not love.event is loaded.
#pragma once

#include "api/love/thread/variant.h"

// POST("resize", variant_of_number(width), variant_of_number(height))
#define POST(name, ...) queue_post(name, (Variant[]){__VA_ARGS__}, sizeof((Variant[]){__VA_ARGS__}) / sizeof(Variant))

// Takes over the arguments. `name` must be a literal. Fails if the queue is full.
bool queue_post(const char *name, const Variant *arguments, size_t count);
// The same, but the first of the values is the name.
bool queue_post_values(const Variant *values, size_t count);

// Pushes the oldest message's name and arguments, and returns how many values that is: 0 if there is no message.
int queue_take(lua_State *L);
void queue_clear(void);

// Around all other use.
void queue_start(void);
void queue_stop(void);

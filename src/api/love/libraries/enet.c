// A host's environment lists the userdata of its peers by their index, and each peer shares it. The host is there too,
// under 0, so it lasts as long as they do.
#include "api/love/libraries/enet.h"

#include <enet/enet.h>
#include <lauxlib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/failure.h"
#include "base/numbers.h"
#include "platform/sandbox/sandbox.h"
#include "script/errors.h"
#include "script/values.h"

static const char HOST[] = "enet_host", PEER[] = "enet_peer";

typedef struct {
    ENetHost **host; // Its userdata, which holds NULL once it is destroyed.
    size_t index;
} Peer;

static ENetHost *check_alive(lua_State *L, ENetHost *const *host) {
    if (!*host) {
        luaL_error(L, "Tried to index a nil host!");
        __builtin_unreachable();
    }
    return *host;
}

static ENetHost *check_host(lua_State *L) {
    return check_alive(L, luaL_checkudata(L, 1, HOST));
}

static ENetPeer *check_peer(lua_State *L) {
    const Peer *peer = luaL_checkudata(L, 1, PEER);
    return &check_alive(L, peer->host)->peers[peer->index];
}

static enet_uint32 check_whole(lua_State *L, int index) {
    return (enet_uint32)(int64_t)clamp(luaL_checknumber(L, index), INT32_MIN, UINT32_MAX);
}

static enet_uint32 opt_whole(lua_State *L, int index, enet_uint32 fallback) {
    return lua_isnoneornil(L, index) ? fallback : check_whole(L, index);
}

static int push_whole(lua_State *L, double number) {
    lua_pushnumber(L, number);
    return 1;
}

// "localhost:6789", where either half may be "*".
static ENetAddress check_address(lua_State *L, int index) {
    const char *text = luaL_checkstring(L, index);
    size_t length = strcspn(text, ":");
    if (length == 0) {
        luaL_error(L, "Failed to parse address");
    } else if (text[length] == '\0' || text[length + 1] == '\0') {
        luaL_error(L, "Missing port in address");
    }
    ENetAddress address = {ENET_HOST_ANY, (enet_uint16)strtol(text + length + 1, NULL, 10)};
    lua_pushlstring(L, text, length);
    if (strcmp(lua_tostring(L, -1), "*") != 0 && enet_address_set_host(&address, lua_tostring(L, -1)) != 0) {
        luaL_error(L, "Failed to resolve host name");
    }
    lua_pop(L, 1);
    return address;
}

static int push_address(lua_State *L, ENetAddress address) {
    char numbers[sizeof "255.255.255.255"] = "";
    enet_address_get_host_ip(&address, numbers, sizeof numbers);
    lua_pushfstring(L, "%s:%d", numbers, address.port);
    return 1;
}

// From the arguments (self, data, channel, flag).
static ENetPacket *check_packet(lua_State *L, enet_uint8 *channel) {
    size_t size;
    const char *data = luaL_checklstring(L, 2, &size), *flag = luaL_optstring(L, 4, "reliable");
    *channel = (enet_uint8)opt_whole(L, 3, 0);
    enet_uint32 flags = strcmp(flag, "reliable") == 0      ? ENET_PACKET_FLAG_RELIABLE
                        : strcmp(flag, "unsequenced") == 0 ? ENET_PACKET_FLAG_UNSEQUENCED
                                                           : 0;
    if (flags == 0 && strcmp(flag, "unreliable") != 0) {
        luaL_error(L, "Unknown packet flag: %s", flag);
    }
    ENetPacket *packet = enet_packet_create(data, size, flags);
    if (!packet) {
        luaL_error(L, "Failed to create packet");
    }
    return packet;
}

static void push_and_destroy(lua_State *L, ENetPacket *packet) {
    lua_pushlstring(L, (const char *)packet->data, packet->dataLength);
    enet_packet_destroy(packet);
}

// For a peer of the host that is the first argument.
static int push_peer(lua_State *L, size_t index) {
    lua_getfenv(L, 1);
    lua_rawgeti(L, -1, (int)index + 1);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        *(Peer *)lua_newuserdata(L, sizeof(Peer)) = (Peer){lua_touserdata(L, 1), index};
        luaL_setmetatable(L, PEER);
        lua_pushvalue(L, -2);
        lua_setfenv(L, -2);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (int)index + 1);
    }
    lua_remove(L, -2);
    return 1;
}

static int push_event(lua_State *L, int status, const ENetEvent *event, const char *complaint) {
    static const char *const types[] = {"none", "connect", "disconnect", "receive"};
    if (status <= 0) {
        return status == 0 ? 0 : luaL_error(L, "%s", complaint);
    }
    size_t peer = event->peer->incomingPeerID;
    lua_createtable(L, 0, 4);
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        push_whole(L, event->channelID);
        lua_setfield(L, -2, "channel");
        push_and_destroy(L, event->packet);
    } else {
        push_whole(L, event->data);
    }
    lua_setfield(L, -2, "data");
    values_set_string(L, "type", types[event->type]);
    push_peer(L, peer);
    lua_setfield(L, -2, "peer");
    return 1;
}

static int host_create(lua_State *L) {
    enum { USUAL_PEERS = 64 };
    if (!sandbox_check_network()) {
        script_note_denial(L);
        return values_push_failure(L);
    }
    bool listens = !lua_isnoneornil(L, 1);
    ENetAddress address = listens ? check_address(L, 1) : (ENetAddress){0};
    ENetHost *host = enet_host_create(listens ? &address : NULL, opt_whole(L, 2, USUAL_PEERS), opt_whole(L, 3, 1),
                                      opt_whole(L, 4, 0), opt_whole(L, 5, 0));
    if (!host) {
        lua_pushnil(L);
        lua_pushliteral(L, "enet: failed to create host (already listening?)");
        return 2;
    }
    *(ENetHost **)lua_newuserdata(L, sizeof host) = host;
    luaL_setmetatable(L, HOST);
    lua_newtable(L);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, 0);
    lua_setfenv(L, -2);
    return 1;
}

static int linked_version(lua_State *L) {
    int version = (int)enet_linked_version();
    lua_pushfstring(L, "%d.%d.%d", ENET_VERSION_GET_MAJOR(version), ENET_VERSION_GET_MINOR(version),
                    ENET_VERSION_GET_PATCH(version));
    return 1;
}

static int host_destroy(lua_State *L) {
    ENetHost **host = luaL_checkudata(L, 1, HOST);
    enet_host_destroy(*host);
    *host = NULL;
    return 0;
}

static int host_service(lua_State *L) {
    ENetEvent event;
    enet_uint32 milliseconds = (enet_uint32)clamp(luaL_optnumber(L, 2, 0), 0, INT32_MAX);
    return push_event(L, enet_host_service(check_host(L), &event, milliseconds), &event, "Error during service");
}

static int host_check_events(lua_State *L) {
    ENetEvent event;
    return push_event(L, enet_host_check_events(check_host(L), &event), &event, "Error checking event");
}

static int host_connect(lua_State *L) {
    ENetAddress address = check_address(L, 2);
    const ENetPeer *peer = enet_host_connect(check_host(L), &address, opt_whole(L, 3, 1), opt_whole(L, 4, 0));
    return peer ? push_peer(L, peer->incomingPeerID) : luaL_error(L, "Failed to create peer");
}

static int host_get_peer(lua_State *L) {
    size_t count = check_host(L)->peerCount, index = (size_t)check_whole(L, 2) - 1;
    luaL_argcheck(L, index < count, 2, "Invalid peer index");
    return push_peer(L, index);
}

static int host_broadcast(lua_State *L) {
    ENetHost *host = check_host(L);
    enet_uint8 channel;
    ENetPacket *packet = check_packet(L, &channel);
    enet_host_broadcast(host, channel, packet);
    return 0;
}

static int host_compress_with_range_coder(lua_State *L) {
    lua_pushboolean(L, enet_host_compress_with_range_coder(check_host(L)) == 0);
    return 1;
}

static int host_get_socket_address(lua_State *L) {
    ENetAddress address = {0};
    enet_socket_get_address(check_host(L)->socket, &address);
    return push_address(L, address);
}

static int peer_send(lua_State *L) {
    ENetPeer *peer = check_peer(L);
    enet_uint8 channel;
    ENetPacket *packet = check_packet(L, &channel);
    int status = enet_peer_send(peer, channel, packet);
    if (packet->referenceCount == 0) {
        enet_packet_destroy(packet);
    }
    return push_whole(L, status);
}

static int peer_receive(lua_State *L) {
    enet_uint8 channel;
    ENetPacket *packet = enet_peer_receive(check_peer(L), &channel);
    if (!packet) {
        return 0;
    }
    push_and_destroy(L, packet);
    return 1 + push_whole(L, channel);
}

static int peer_state(lua_State *L) {
    static const char *const states[] = {
        "disconnected", "connecting",       "acknowledging_connect", "connection_pending",       "connection_succeeded",
        "connected",    "disconnect_later", "disconnecting",         "acknowledging_disconnect", "zombie",
    };
    lua_pushstring(L, states[check_peer(L)->state]);
    return 1;
}

static int peer_timeout(lua_State *L) {
    ENetPeer *peer = check_peer(L);
    enet_peer_timeout(peer, opt_whole(L, 2, 0), opt_whole(L, 3, 0), opt_whole(L, 4, 0));
    return push_whole(L, peer->timeoutLimit) + push_whole(L, peer->timeoutMinimum) +
           push_whole(L, peer->timeoutMaximum);
}

static int peer_ping_interval(lua_State *L) {
    ENetPeer *peer = check_peer(L);
    enet_peer_ping_interval(peer, opt_whole(L, 2, peer->pingInterval));
    return push_whole(L, peer->pingInterval);
}

// Gives a field, having set it to the second argument if there is one.
static int access_field(lua_State *L, enet_uint32 *field) {
    *field = opt_whole(L, 2, *field);
    return push_whole(L, *field);
}

// A method that is one expression: of how many results it pushed, or of none.
#define RESULTS(name, expression)                                                                                      \
    static int name(lua_State *L) {                                                                                    \
        return expression;                                                                                             \
    }
#define ACTION(name, expression) RESULTS(name, ((expression), 0))

ACTION(host_flush, enet_host_flush(check_host(L)))
ACTION(host_channel_limit, enet_host_channel_limit(check_host(L), check_whole(L, 2)))
ACTION(host_bandwidth_limit, enet_host_bandwidth_limit(check_host(L), check_whole(L, 2), opt_whole(L, 3, 0)))
RESULTS(host_total_sent_data, push_whole(L, check_host(L)->totalSentData))
RESULTS(host_total_received_data, push_whole(L, check_host(L)->totalReceivedData))
RESULTS(host_service_time, push_whole(L, check_host(L)->serviceTime))
RESULTS(host_peer_count, push_whole(L, check_host(L)->peerCount))
ACTION(peer_disconnect, enet_peer_disconnect(check_peer(L), opt_whole(L, 2, 0)))
ACTION(peer_disconnect_now, enet_peer_disconnect_now(check_peer(L), opt_whole(L, 2, 0)))
ACTION(peer_disconnect_later, enet_peer_disconnect_later(check_peer(L), opt_whole(L, 2, 0)))
ACTION(peer_reset, enet_peer_reset(check_peer(L)))
ACTION(peer_ping, enet_peer_ping(check_peer(L)))
ACTION(peer_throttle_configure,
       enet_peer_throttle_configure(check_peer(L), check_whole(L, 2), check_whole(L, 3), check_whole(L, 4)))
RESULTS(peer_index, push_whole(L, check_peer(L)->incomingPeerID + 1))
RESULTS(peer_connect_id, push_whole(L, check_peer(L)->connectID))
RESULTS(peer_round_trip_time, access_field(L, &check_peer(L)->roundTripTime))
RESULTS(peer_last_round_trip_time, access_field(L, &check_peer(L)->lastRoundTripTime))
RESULTS(peer_to_string, push_address(L, check_peer(L)->address))

static const luaL_Reg host_methods[] = {
    {"bandwidth_limit", host_bandwidth_limit},
    {"broadcast", host_broadcast},
    {"channel_limit", host_channel_limit},
    {"check_events", host_check_events},
    {"compress_with_range_coder", host_compress_with_range_coder},
    {"connect", host_connect},
    {"destroy", host_destroy},
    {"flush", host_flush},
    {"get_peer", host_get_peer},
    {"get_socket_address", host_get_socket_address},
    {"peer_count", host_peer_count},
    {"service", host_service},
    {"service_time", host_service_time},
    {"total_received_data", host_total_received_data},
    {"total_sent_data", host_total_sent_data},
    {0},
};

static const luaL_Reg peer_methods[] = {
    {"connect_id", peer_connect_id},
    {"disconnect", peer_disconnect},
    {"disconnect_later", peer_disconnect_later},
    {"disconnect_now", peer_disconnect_now},
    {"index", peer_index},
    {"last_round_trip_time", peer_last_round_trip_time},
    {"ping", peer_ping},
    {"ping_interval", peer_ping_interval},
    {"receive", peer_receive},
    {"reset", peer_reset},
    {"round_trip_time", peer_round_trip_time},
    {"send", peer_send},
    {"state", peer_state},
    {"throttle_configure", peer_throttle_configure},
    {"timeout", peer_timeout},
    {0},
};

static void define_type(lua_State *L, const char *name, const luaL_Reg *methods, luaL_Reg special) {
    luaL_newmetatable(L, name);
    lua_newtable(L);
    luaL_setfuncs(L, methods, 0);
    lua_setfield(L, -2, "__index");
    luaL_setfuncs(L, (const luaL_Reg[]){special, {0}}, 0);
    lua_pop(L, 1);
}

int love_open_enet(lua_State *L) {
    enet_initialize();
    define_type(L, HOST, host_methods, (luaL_Reg){"__gc", host_destroy});
    define_type(L, PEER, peer_methods, (luaL_Reg){"__tostring", peer_to_string});
    lua_newtable(L);
    luaL_setfuncs(L, (const luaL_Reg[]){{"host_create", host_create}, {"linked_version", linked_version}, {0}}, 0);
    return 1;
}

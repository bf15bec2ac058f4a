-- The way into src/bump, and the checks that Lua values need before they take it. C never calls back, so a game's loop
-- compiles whole, and a filter may raise, yield or use the world as it likes.
local raise, new_core, sweep_size = ...
local ffi = require("ffi")
local concat, sort = table.concat, table.sort
local getmetatable, next, rawget, tostring, type = getmetatable, next, rawget, tostring, type

-- The structs mirror Rect, BumpContact, BumpCrossing and BumpFinds, under names that a game will not want.
ffi.cdef([[
    struct scorch_rect { double x, y, w, h; };
    struct scorch_contact {
        bool overlaps, corner;
        double ti, order, normal_x, normal_y, touch_x, touch_y;
        struct scorch_rect other;
    };
    struct scorch_crossing { double enter, leave, enter_x, enter_y, leave_x, leave_y; };
    struct scorch_finds {
        struct { double rank; uint64_t serial; double enter, leave; uint32_t id; } *finds;
        size_t count, capacity;
        uint32_t *ids;
        size_t id_count, id_capacity;
    };

    uint32_t bump_add(void *world, double x, double y, double w, double h);
    bool bump_remove(void *world, uint32_t id);
    bool bump_update(void *world, uint32_t id, double x, double y, double w, double h);
    bool bump_place(void *world, uint32_t id, double x, double y);
    bool bump_way_is_clear(void *world, uint32_t id, double goal_x, double goal_y);
    bool bump_move_freely(void *world, uint32_t id, double goal_x, double goal_y);

    bool bump_sweep_start(void *sweep, uint32_t mover, double x, double y, double w, double h, double goal_x,
                          double goal_y);
    uint32_t bump_sweep_next(void *sweep, void *world);
    const struct scorch_contact *bump_sweep_accept(void *sweep, void *world);
    void bump_sweep_close(void *sweep);

    void bump_query_all(void *world, struct scorch_finds *list);
    bool bump_query_rect(void *world, struct scorch_finds *list, double x, double y, double w, double h);
    bool bump_query_point(void *world, struct scorch_finds *list, double x, double y);
    bool bump_query_segment(void *world, struct scorch_finds *list, double x1, double y1, double x2, double y2);
    void bump_finds_close(struct scorch_finds *list);
    double bump_count_cells(void *world, double cell_size, size_t removed);

    bool bump_check_number(const char *name, double number);
    bool bump_detect(const struct scorch_rect *mover, double goal_x, double goal_y, const struct scorch_rect *other,
                     struct scorch_contact *contact);
    bool bump_clip(const struct scorch_rect *box, double x1, double y1, double x2, double y2,
                   struct scorch_crossing *crossing);
    bool bump_contains(const struct scorch_rect *box, double x, double y);
]])

local MOST_FIELDS = 6

local C = ffi.C
local native = { C = C, raise = raise, new_core = new_core }

local scratch_byte = ffi.new("uint8_t[1]")

---@param contact ffi.cdata*
---@return boolean overlaps, number ... The time, the normal, the touch and the other box.
local function unpack_contact(contact)
    local overlaps, ti, box = contact.overlaps, contact.ti, contact.other
    local normal_x, normal_y, touch_x, touch_y = contact.normal_x, contact.normal_y, contact.touch_x, contact.touch_y
    local x, y, w, h = box.x, box.y, box.w, box.h
    -- LuaJIT puts a read off until its value is used, even past a call that changes the memory, but never past a store.
    scratch_byte[0] = 0
    return overlaps, ti, normal_x, normal_y, touch_x, touch_y, x, y, w, h
end
native.unpack_contact = unpack_contact

---The steps of bump/sweep.h. These have doors, so they must be looked up at each call. rect.lua adds `detect`.
local contacts = {}
native.contacts = contacts

---@param sweep ffi.cdata*
---@return boolean valid
function contacts.start(sweep, mover, x, y, w, h, goal_x, goal_y)
    return (C.bump_sweep_start(sweep, mover, x, y, w, h, goal_x, goal_y))
end

---@param sweep ffi.cdata*
---@param core userdata
---@return integer id
function contacts.next(sweep, core)
    return (C.bump_sweep_next(sweep, core))
end

---@param sweep ffi.cdata*
---@param core userdata
---@return ... The contact, unpacked, or nothing.
function contacts.accept(sweep, core)
    local contact = C.bump_sweep_accept(sweep, core)
    if contact ~= nil then
        return unpack_contact(contact)
    end
end

---A call borrows its scratch memory, so that a call made meanwhile by a filter gets other memory. What an error or an
---abandoned coroutine fails to give back is collected.
---@param make fun(): ffi.cdata*
---@return fun(): ffi.cdata* borrow, fun(scratch: ffi.cdata*) give_back
local function lender(make)
    local spares, count = {}, 0
    local function borrow()
        if count == 0 then
            return make()
        end
        count = count - 1
        local scratch = spares[count + 1]
        spares[count + 1] = false
        return scratch
    end
    local function give_back(scratch)
        count = count + 1
        spares[count] = scratch
    end
    return borrow, give_back
end

native.borrow_sweep, native.give_back_sweep = lender(function()
    return ffi.gc(ffi.new("uint64_t[?]", sweep_size / 8), C.bump_sweep_close)
end)

native.borrow_finds, native.give_back_finds = lender(function()
    return ffi.gc(ffi.new("struct scorch_finds"), C.bump_finds_close)
end)

---@param value any
---@return string
local function described(value)
    if type(value) == "string" then
        return ("the string %q"):format(value)
    end
    return (value == nil or type(value) == "boolean") and tostring(value) or "a " .. type(value)
end

---The core checks the range.
---@param caller string
---@param name string
---@param value any
local function check_number(caller, name, value)
    if type(value) ~= "number" then
        raise(caller, ("%s must be a number, but is %s."):format(name, described(value)))
    end
end
native.check_number = check_number

---For a number that the core will not see, or will not check.
---@param caller string
---@param name string
---@param value any
function native.check_finite(caller, name, value)
    if type(value) ~= "number" or value - value ~= 0 then
        check_number(caller, name, value)
        C.bump_check_number(name, value)
        raise(caller)
    end
end

---@param caller string
function native.check_rect(caller, x, y, w, h)
    if type(x) ~= "number" or type(y) ~= "number" or type(w) ~= "number" or type(h) ~= "number" then
        check_number(caller, "x", x)
        check_number(caller, "y", y)
        check_number(caller, "w", w)
        check_number(caller, "h", h)
    end
end

---@param caller string
---@param name string
---@param value any
function native.check_function(caller, name, value)
    if type(value) ~= "function" and (type(value) == "string" or getmetatable(value) == nil) then
        raise(caller, ("%s must be a function, but is %s."):format(name, described(value)))
    end
end

---@param caller string
function native.refuse_world(caller)
    raise(caller, ("This needs a world.\nCall it with a colon: world:%s(...)."):format(caller))
end

---A table's address would tell nobody which one it is, so it is shown by its first few plain fields.
---@param item any
---@return string
local function named(item)
    local name, fields = tostring(item), {}
    if type(item) ~= "table" or not name:find("^table: ") then
        return name
    end
    for key, value in next, item do
        if type(key) == "string" and (type(value) == "string" or type(value) == "number" or value == true) then
            fields[#fields + 1] = (type(value) == "string" and '%.20s = "%.20s"' or "%.20s = %s"):format(key, value)
        end
    end
    sort(fields)
    fields[MOST_FIELDS + 1] = fields[MOST_FIELDS + 1] and "..."
    return "{" .. concat(fields, ", ", 1, #fields > MOST_FIELDS and MOST_FIELDS + 1 or #fields) .. "}"
end
native.named = named
-- In a finalizer, LuaJIT may never leave a compiled loop over `next`.
jit.off(named)

---Raises the error for an item that the world does not have.
---@param caller string
---@param ids table<any, integer>
---@param item any
function native.refuse_item(caller, ids, item)
    local hint = "Add it with world:add(item, x, y, w, h), and do not use it after world:remove(item)."
    if item == nil or type(item) == "number" and type(next(ids)) ~= "number" then
        hint = ("The first argument of world:%s is the item, as it was given to world:add."):format(caller)
    elseif type(item) == "table" and ids[rawget(item, 1)] then
        hint = "That is a list of items. Give one of them."
    elseif type(item) == "table" and rawget(item, "normal") and ids[rawget(item, "other")] then
        hint = "That is a collision. What was met is its field `other`."
    end
    raise(caller, ("Item %s must be added to the world first.\n%s"):format(named(item), hint))
end

return native

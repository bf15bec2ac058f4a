-- Calls anything with anything, also from callbacks and finalisers. It prints how many kinds of call succeeded.
love.setDeprecationOutput(false)
local physics = love.physics
local random = math.random
local ODD = { 0, -1, 1e-30, 1e30, -1e30, 1e300, 1 / 0, -1 / 0, 0 / 0, 2 ^ 31, "12", true, {} }
local KINDS = { "static", "dynamic", "dynamic", "dynamic", "kinematic" }

-- Where the arguments are not all numbers. Capitals are objects, `b` a boolean, `f` a function and `k` a kind of body.
local ARGUMENTS = {
    newWorld = "nnb", newBody = "Wnnk", newFixture = "BS1", getDistance = "FF", newCircleShape = "n", setMeter = "m",
    newRectangleShape = "nnnn", newChainShape = "bnnnnnnnn", newPolygonShape = "nnnnnnnn", newMouseJoint = "Bnn",
    newGearJoint = "JJ1b", newMotorJoint = "BB", newPulleyJoint = "BBnnnnnnnn1", update = "t", isTouching = "B",
    setCallbacks = "ffff", setContactFilter = "f", queryBoundingBox = "nnnnf", setType = "k", setUserData = "W",
    setCategory = "11", setMask = "1", getBoundingBox = "", getPoint = "1", getChildEdge = "1", computeAABB = "nnn",
    setCorrectionFactor = "t", setMassData = "ttnn", setLimits = "1m", setLowerLimit = "1", typeOf = "k",
}
local LETTERS = { World = "W", Body = "B", Shape = "S", Fixture = "F", Joint = "J", Contact = "C" }

local pools, succeeded, depth, oddness, act = {}, {}, 0, 0, nil

local function pick(list)
    return list[random(math.max(#list, 1))]
end

local function keep(...)
    for _, value in pairs({ ... }) do
        if type(value) == "table" then
            keep(unpack(value, 1, 8))
        end
        for class, letter in pairs(type(value) == "userdata" and LETTERS or {}) do
            local pool = pools[letter]
            if value:typeOf(class) then
                pool[math.min(#pool + 1, random(letter == "W" and 2 or 24))] = value
            end
        end
    end
end

local function callback(...)
    keep(...)
    if depth < 3 and random(8) == 1 then
        act()
    end
    return assert(random(200) > 1) and pick({ 1, 1, 0.5, -1, 0 })
end

local function argument(letter)
    if random() < oddness then
        return pick(ODD)
    end
    return pools[letter] and pick(pools[letter]) or letter == "n" and random() * 90 - 20 or letter == "1" and random(2)
        or letter == "t" and random() / 30 or letter == "m" and random(30, 40) or letter == "k" and pick(KINDS)
        or letter == "f" and callback or letter == "b" and random(2) == 1
end

local function call(owner, name, object)
    local label = (object and object:type() or "") .. ":" .. name
    local letters = ARGUMENTS[name] or name:find("^new.*Joint") and "BBnnnnnnn" or "nnnnn"
    if name == "rayCast" then
        letters = object:typeOf("World") and "nnnnf" or object:typeOf("Shape") and "nnnn1nnn" or "nnnn1"
    elseif name:find("^set") and (owner["is" .. name:sub(4)] or owner["are" .. name:sub(4)]) then
        letters = "b"
    end
    local values = { object }
    for letter in letters:gmatch(".") do
        values[#values + 1] = argument(letter)
    end
    depth = depth + 1
    local results = { pcall(owner[name], unpack(values)) }
    depth = depth - 1
    succeeded[label] = succeeded[label] or results[1]
    keep(select(2, unpack(results, 1, name == "getUserData" and 1 or 3)))
end

local sorted = {}
local function any_name(owner)
    if not sorted[owner] then
        sorted[owner] = {}
        for name in pairs(owner) do
            sorted[owner][#sorted[owner] + 1] = not name:find("^__") and name or nil
        end
        table.sort(sorted[owner])
    end
    return pick(sorted[owner])
end

function act()
    local choice, object = random(20), pick(pools[pick({ "W", "B", "B", "S", "F", "J", "J", "J", "C" })])
    if choice == 1 and pools.W[1] then
        call(pools.W[1].__index, "update", pick(pools.W))
    elseif choice < 7 or not object then
        local name = choice == 2 and "newBody" or choice == 3 and "newFixture" or any_name(physics)
        call(physics, name == "newWorld" and #pools.W > 0 and random(9) > 1 and "newBody" or name)
    else
        local name = any_name(object.__index)
        local is_final = name == "destroy" or name == "release"
        call(object.__index, is_final and object:typeOf("World") and random(4) > 1 and "getContacts" or name, object)
    end
end

for seed = 1, tonumber(os.getenv("SEEDS")) or 40 do
    math.randomseed(seed)
    pools, oddness = { W = {}, B = {}, S = {}, F = {}, J = {}, C = {} }, seed % 4 / 50
    for turn = 1, 4000 do
        act()
        if turn % 50 == 0 then
            getmetatable(newproxy(true)).__gc = act
        end
    end
end
collectgarbage()

local count = 0
for _, did in pairs(succeeded) do
    count = count + (did and 1 or 0)
end
print(count)

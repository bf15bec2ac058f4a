-- What both films are made with: props, an explosion, and a camera that takes one screenshot for each frame.
-- It prints a line for each scene and each sound, which films.lua reads.
local stage = {}

local frame_in_film = 0

---@param amount number
---@return number eased 0 up to an amount of 0, and 1 from 1 on
function stage.ease(amount)
    amount = math.max(0, math.min(amount, 1))
    return amount * amount * (3 - 2 * amount)
end

---@param low number
---@param high number
---@return number
function stage.between(low, high)
    return low + (high - low) * math.random()
end

---@param colour integer 0xRRGGBB
---@return integer red, integer green, integer blue
function stage.rgb(colour)
    return bit.rshift(colour, 16), bit.rshift(colour, 8) % 256, colour % 256
end

---Colours a new node and puts it somewhere.
---@param node any
---@param colour integer
---@param x number
---@param y number
---@param z number
---@param parent? any
---@return any node
function stage.put(node, colour, x, y, z, parent)
    nodeSetColor(node, stage.rgb(colour))
    nodeSetPosition(node, x, y, z)
    if parent then
        nodeSetParent(node, parent)
    end
    return node
end

local glow = materialNew()
materialSetGlow(glow, 1)

---@param node any
---@return any node which now shines by itself
function stage.lit(node)
    nodeSetMaterial(node, glow)
    nodeSetShadow(node, false)
    return node
end

-- A rough column, 2 across and 1 high, in white stone with darker beds.
local function crag_model(number)
    local SIDES, BEDS = 7, { 0.78, 0.92, 0.8, 1, 0.86, 1 }
    local rings, lines = {}, {}
    for ring = 0, #BEDS do
        rings[ring] = {}
        for side = 0, SIDES - 1 do
            local angle = (side + stage.between(-0.15, 0.15)) / SIDES * 2 * math.pi
            local radius = (1 - 0.05 * ring) * stage.between(0.88, 1.08)
            rings[ring][side] = { math.cos(angle) * radius, ring / #BEDS, -math.sin(angle) * radius }
        end
    end
    local function triangle(shade, ...)
        for _, corner in ipairs { ... } do
            lines[#lines + 1] = ("v %f %f %f %f %f %f"):format(corner[1], corner[2], corner[3], shade, shade ^ 1.5,
                shade ^ 2)
        end
        lines[#lines + 1] = "f -3 -2 -1"
    end
    for side = 0, SIDES - 1 do
        local beside = (side + 1) % SIDES
        for bed, shade in ipairs(BEDS) do
            triangle(shade, rings[bed - 1][side], rings[bed - 1][beside], rings[bed][beside])
            triangle(shade, rings[bed - 1][side], rings[bed][beside], rings[bed][side])
        end
        triangle(1, rings[#BEDS][side], rings[#BEDS][beside], { 0, 1.02, 0 })
    end
    local path = "crag" .. number .. ".obj"
    local file = assert(io.open(path, "w"))
    file:write(table.concat(lines, "\n"))
    file:close()
    return modelLoad(path)
end

math.randomseed(18)
local crags, chalk = { crag_model(1), crag_model(2), crag_model(3) }, materialNew()
materialSetShine(chalk, 0)

---A column of rock that stands at x, y, z, or hangs from there if its height is negative.
---@param colour integer
---@param x number
---@param y number
---@param z number
---@param radius number
---@param height number
---@return any node
function stage.crag(colour, x, y, z, radius, height)
    local crag = stage.put(nodeNewModel(crags[math.random(#crags)]), colour, x, y, z)
    nodeSetMaterial(crag, chalk)
    nodeSetScale(crag, radius, math.abs(height), radius)
    nodeSetRotation(crag, height < 0 and 180 or 0, math.random(360), 0)
    return crag
end

---@param colour integer
---@param y number
---@return any node a level floor that reaches the horizon
function stage.ground(colour, y)
    local ground = stage.put(nodeNewPlane(4000, 4000), colour, 0, y, 0)
    nodeSetMaterial(ground, chalk)
    return ground
end

---@param x number
---@param z number
---@param size number
function stage.cactus(x, z, size)
    local cactus = stage.put(nodeNewCapsule(0.25, 3), 0x3f8f4f, x, size * 1.2, z)
    for side = -1, 1, 2 do
        nodeSetRotation(stage.put(nodeNewCapsule(0.16, 0.9), 0x3f8f4f, side * 0.35, side * 0.2, 0, cactus), 0, 0, 90)
        stage.put(nodeNewCapsule(0.16, 1), 0x3f8f4f, side * 0.65, side * 0.2 + 0.35, 0, cactus)
    end
    nodeSetScale(cactus, size)
end

---Pieces that fly apart from a place, and fall.
---@param colours integer[]
---@param x number
---@param y number
---@param z number
---@param size number about that of the largest piece
---@param make fun(): any makes a piece 1 across
---@return fun(age: number) shows it that many frames after it began, and nothing before
function stage.burst(colours, x, y, z, size, make)
    local pieces = {}
    for index = 1, 26 do
        pieces[index] = {
            node = stage.put(make(), colours[index % #colours + 1], x, y, z), size = size * stage.between(0.4, 1),
            x = stage.between(-0.2, 0.2), y = stage.between(-0.05, 0.26), z = stage.between(-0.2, 0.2),
        }
    end
    return function(age)
        local spread = size * 14 * (1 - math.exp(-age / 9))
        for _, piece in ipairs(pieces) do
            nodeSetVisible(piece.node, age >= 0 and age < 40)
            if age >= 0 and age < 40 then
                nodeSetPosition(piece.node, x + piece.x * spread, y + piece.y * spread - size * age * age / 900,
                    z + piece.z * spread)
                nodeSetRotation(piece.node, piece.x * age * 90, piece.y * age * 90, 0)
                nodeSetScale(piece.node, piece.size * (1 - (age / 40) ^ 2))
            end
        end
    end
end

---A ball of fire, as stage.burst.
---@param x number
---@param y number
---@param z number
---@param size number
---@return fun(age: number)
function stage.fireball(x, y, z, size)
    return stage.burst({ 0xd8381c, 0xe87818, 0xf0b830 }, x, y, z, size, function()
        return stage.lit(nodeNewSphere(0.5))
    end)
end

---@param name string a sound of soundtrack.lua, which starts in this frame
function stage.cue(name)
    print("cue", frame_in_film, name)
end

---@class Scene
---@field name string
---@field frames integer
---@field build fun(): fun(frame: integer) makes the set, and gives what poses it for a frame counted from 0

---Films the scenes one after another, and quits.
---@param scenes Scene[]
function stage.film(scenes)
    overlaySetResolution(720, 480)
    _G.onOverlayUpdate = coroutine.wrap(function()
        for number, scene in ipairs(scenes) do
            print("scene", frame_in_film, scene.name)
            sceneClear()
            math.randomseed(number)
            local pose = scene.build()
            for frame = 0, scene.frames - 1 do
                pose(frame)
                takeScreenshot()
                frame_in_film = frame_in_film + 1
                coroutine.yield()
            end
        end
        print("cue", frame_in_film, "end")
        singeQuit()
    end)
end

return stage

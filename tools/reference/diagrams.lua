-- Draws each call that a collision function's example makes, with the answer that the program gave to it.
local cjson = require("cjson")
local host = require("host")
local sections = require("reference.sections")
local sketch = require("reference.sketch")
local text = require("bindings.text")

local diagrams = { WIDTH = sketch.WIDTH, HEIGHT = sketch.HEIGHT }

---@class Diagram
---@field file string
---@field caption string
---@field svg string

---@class Call
---@field arguments any[] A sprite is its `width`, its `height` and its solid `pixels`.
---@field results any[]

local ARGUMENT_COUNTS = { Point = 2, Rect = 4, Circle = 3, Segment = 4, Polygon = 1, Sprite = 3 }

---@param name string
---@return boolean
function diagrams.are_drawn_for(name)
    return name == "spriteGetBounds" or ({ collide = true, overlap = true, sweep = true })[name:match("^%l+")] or false
end

---@param parts Part[]
---@param root string
---@param scorch string
---@return Call[][] calls For each part.
local function witness(parts, root, scorch)
    local asked = {}
    for index, part in ipairs(parts) do
        asked[index] = { name = part.forms[1].name, code = part.example, sprites = {} }
        for place, slot in ipairs(part.forms[1].parameters) do
            table.insert(asked[index].sprites, slot.class and place)
        end
    end
    local folder = host.folder()
    host.write(folder .. "/examples.json", cjson.encode(asked))
    host.execute("cp -r %s/learn/art %s/tools/reference/witness.singe %s", root, root, folder)
    local answer = host.execute("%s --headless --frames 1 --data-dir %s/data %s/witness.singe", scorch, folder, folder)
    host.clean_up()
    return cjson.decode(answer)
end

---A function's name says which shapes its arguments are: collidePointRect, sweepCircles.
---@param name string
---@param arguments any[]
---@return Figure first, Figure second, number[]? move
local function read_shapes(name, arguments)
    local first, second = name:match("^%l+(%u%l+)(%u%l+)$")
    first = first or name:match("^%l+(%u%l+)s$")
    local taken = 0
    local function take(count, kind)
        taken = taken + count
        return { kind = kind, unpack(arguments, taken - count + 1, taken) }
    end
    local one, move = take(ARGUMENT_COUNTS[first], first), name:match("^sweep") and take(2)
    local other = take(ARGUMENT_COUNTS[second or first], second or first)
    assert(taken == #arguments, "cannot tell the shapes of " .. name)
    return one, other, move
end

---@param name string
---@param call Call
---@return Figure[]
local function figures_of(name, call)
    if name == "spriteGetBounds" then
        local sprite = call.arguments[1]
        return {
            { kind = "Sprite", role = "first", sprite, 0, 0 }, { kind = "Rect", role = "bounds", unpack(call.results) },
        }
    end
    local first, second, move = read_shapes(name, call.arguments)
    first.role, second.role = "first", "second"
    local figures = { second, first }
    if move then
        local t, normal_x, normal_y = unpack(call.results)
        local x, y = first[1], first[2]
        local function moved(share, role)
            return { kind = first.kind, role = role, x + move[1] * share, y + move[2] * share, unpack(first, 3) }
        end
        local middle_x, middle_y = sketch.middle(first)
        table.insert(figures, moved(1, "goal"))
        table.insert(figures, { kind = "Arrow", role = "move", middle_x, middle_y, move[1], move[2] })
        if t then
            middle_x, middle_y = sketch.middle(moved(t))
            table.insert(figures, moved(t, "touch"))
            table.insert(figures, { kind = "Normal", role = "normal", middle_x, middle_y, normal_x, normal_y })
        end
    end
    return figures
end

---@param form Declaration
---@param results any[]
---@return string
local function caption_of(form, results)
    if type(results[1]) ~= "number" then
        return tostring(results[1])
    end
    local function numbers(from)
        return text.join({ unpack(results, from) }, ", ", function(number) return ("%.3g"):format(number) end)
    end
    return form.results[1].name == "t" and ("t = %.3g, normal = %s"):format(results[1], numbers(2)) or numbers(1)
end

---@param list Section[]
---@param root string
---@param scorch string The program.
---@return table<Part, Diagram[]>
function diagrams.draw(list, root, scorch)
    local parts, drawn = {}, {}
    for entry in sections.entries(list) do
        parts[#parts + 1] = diagrams.are_drawn_for(entry.names[1]) and entry.parts[1] or nil
    end
    for index, calls in ipairs(witness(parts, root, scorch)) do
        local form, scenes = parts[index].forms[1], {}
        for number, call in ipairs(calls) do
            scenes[number] = figures_of(form.name, call)
        end
        local view, of_part = sketch.view(scenes), {}
        for number, call in ipairs(calls) do
            local caption = caption_of(form, call.results)
            of_part[number] = {
                file = ("diagrams/%s-%d.svg"):format(form.name, number), caption = caption,
                svg = sketch.svg(scenes[number], view, caption),
            }
        end
        drawn[parts[index]] = of_part
    end
    return drawn
end

return diagrams

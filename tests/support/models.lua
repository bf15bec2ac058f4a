-- Small models, written out as their files would be.
local ffi = require("ffi")

local models = {}

-- An OBJ of boxes, each { x1, y1, z1, x2, y2, z2 }.
function models.boxes(...)
    local lines = {}
    for _, box in ipairs({ ... }) do
        for corner = 0, 7 do
            lines[#lines + 1] = ("v %g %g %g"):format(
                box[corner % 2 == 0 and 1 or 4], box[corner % 4 < 2 and 2 or 5], box[corner < 4 and 3 or 6])
        end
        for _, face in ipairs({ "1342", "5687", "1265", "3784", "1573", "2486" }) do
            lines[#lines + 1] = "f" .. face:gsub("%d", function(corner) return " " .. corner - 9 end)
        end
    end
    return table.concat(lines, "\n") .. "\n"
end

local function packed(c_type, values)
    local array = ffi.new(c_type .. "[?]", #values, values)
    return ffi.string(array, ffi.sizeof(array))
end

-- A GLB of an upright strip, 1 wide and 4 tall, with the picture `png` on it. Its upper half follows a bone, which the
-- animation "wave" bends over to the left in one second.
function models.flag(png)
    local parts = {
        { packed("float", { -0.5, 0, 0, 0.5, 0, 0, -0.5, 2, 0, 0.5, 2, 0, -0.5, 4, 0, 0.5, 4, 0 }), 5126, 6, "VEC3" },
        { packed("float", { 0, 1, 1, 1, 0, 0.5, 1, 0.5, 0, 0, 1, 0 }), 5126, 6, "VEC2" },
        { packed("uint8_t", { 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0 }), 5121, 6,
            "VEC4" },
        { packed("float", { 1, 0, 0, 0 }):rep(6), 5126, 6, "VEC4" },
        { packed("uint16_t", { 0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4 }), 5123, 12, "SCALAR" },
        { packed("float", { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2,
            0, 1 }),
            5126, 2, "MAT4" },
        { packed("float", { 0, 1 }), 5126, 2, "SCALAR" },
        { packed("float", { 0, 0, 0, 1, 0, 0, 0.5 ^ 0.5, 0.5 ^ 0.5 }), 5126, 2, "VEC4" },
        { png },
    }
    local data, views, accessors = "", {}, {}
    for index, part in ipairs(parts) do
        views[index] = ('{"buffer":0,"byteOffset":%d,"byteLength":%d}'):format(#data, #part[1])
        accessors[index] = part[2]
            and ('{"bufferView":%d,"componentType":%d,"count":%d,"type":"%s"}'):format(index - 1, unpack(part, 2))
        data = data .. part[1] .. ("\0"):rep(-#part[1] % 4)
    end
    local json = ([[{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0,1]}],
        "nodes":[{"mesh":0,"skin":0},{"name":"foot","children":[2]},{"name":"top","translation":[0,2,0]}],
        "skins":[{"joints":[1,2],"inverseBindMatrices":5}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1,"JOINTS_0":2,"WEIGHTS_0":3},
            "indices":4,"material":0}]}],
        "materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],
        "textures":[{"source":0}],"images":[{"bufferView":8,"mimeType":"image/png"}],
        "animations":[{"name":"wave","samplers":[{"input":6,"output":7}],
            "channels":[{"sampler":0,"target":{"node":2,"path":"rotation"}}]}],
        "buffers":[{"byteLength":%d}],"bufferViews":[%s],"accessors":[%s]}]]):format(
        #data, table.concat(views, ","), table.concat(accessors, ","))
    json = json .. (" "):rep(-#json % 4)
    return "glTF" .. packed("uint32_t", { 2, 28 + #json + #data, #json }) .. "JSON" .. json
        .. packed("uint32_t", { #data }) .. "BIN\0" .. data
end

return models

-- Runs inside either engine. Gives a function for each type of object that a game can make, by the type's name.
local graphics, physics = love.graphics, love.physics

local make = {}

-- The bodies stand in a row, each near enough to touch the last.
local world, bodies = nil, 0
local function body()
    world = world and select(2, pcall(world.isDestroyed, world)) == false and world or physics.newWorld(0, 100)
    bodies = bodies + 1
    return physics.newBody(world, 4 * bodies, 0, "dynamic")
end

local function joint(kind, ...)
    return physics["new" .. kind .. "Joint"](make.Fixture():getBody(), make.Fixture():getBody(), ...)
end

function make.BezierCurve() return love.math.newBezierCurve(0, 0, 9, 20, 30, 5) end
function make.RandomGenerator() return love.math.newRandomGenerator(1) end
function make.Transform() return love.math.newTransform(1, 2) end

function make.ByteData() return love.data.newByteData(("bytes"):rep(64)) end
function make.CompressedData() return love.data.compress("data", "zlib", "words") end
function make.DataView() return love.data.newDataView(make.ByteData(), 4, 64) end
function make.File() return love.filesystem.newFile("main.lua", "r") end
function make.FileData() return love.filesystem.newFileData("return 1", "one.lua") end

function make.Channel() return love.thread.newChannel() end
function make.Thread() return love.thread.newThread("local first = ...\nassert(first)") end

function make.ImageData() return love.image.newImageData(8, 8) end
function make.CompressedImageData()
    local header = love.data.pack("string", "<c4 I4I4I4I4I4I4I4 c44 I4I4c4 c20 I4 c16",
        "DDS ", 124, 0x1007, 4, 4, 8, 0, 1, ("\0"):rep(44), 32, 4, "DXT1", ("\0"):rep(20), 0x1000, ("\0"):rep(16))
    return love.image.newCompressedData(love.filesystem.newFileData(header .. ("\1"):rep(8), "block.dds"))
end
function make.Rasterizer() return love.font.newTrueTypeRasterizer(12) end
function make.GlyphData() return make.Rasterizer():getGlyphData("A") end
function make.Cursor() return love.mouse.newCursor(make.ImageData(), 0, 0) end

function make.Canvas() return graphics.newCanvas(8, 8) end
function make.Font() return graphics.newFont(12) end
function make.Image() return graphics.newImage(make.ImageData()) end
function make.Mesh() return graphics.newMesh({ { 0, 0 }, { 9, 0 }, { 0, 9 }, { 9, 9 } }) end
function make.ParticleSystem() return graphics.newParticleSystem(make.Image(), 16) end
function make.Quad() return graphics.newQuad(0, 0, 4, 4, 8, 8) end
function make.Shader()
    return graphics.newShader([[
        uniform vec4 tint[2]; uniform mat3 turn; uniform Image other; uniform int count;
        vec4 effect(vec4 c, Image t, vec2 uv, vec2 xy) { return tint[count] * Texel(other, uv) * turn[1][1]; }
    ]])
end
function make.SpriteBatch() return graphics.newSpriteBatch(make.Image(), 4) end
function make.Text() return graphics.newText(make.Font(), "some words") end
function make.Video() return graphics.newVideo("film.ogv") end
function make.VideoStream() return love.video.newVideoStream("film.ogv") end

function make.Decoder() return love.sound.newDecoder("film.ogv") end
function make.SoundData() return love.sound.newSoundData(64, 8000, 16, 1) end
function make.Source() return love.audio.newSource(make.SoundData()) end

function make.World() return body():getWorld() end
make.Body = body
function make.Fixture() return physics.newFixture(body(), make.CircleShape()) end
function make.Contact()
    local first = make.Fixture():getBody()
    make.Fixture()
    first:getWorld():update(0)
    return first:getContacts()[1]
end
function make.ChainShape() return physics.newChainShape(false, 0, 0, 9, 0, 9, 9) end
function make.CircleShape() return physics.newCircleShape(5) end
function make.EdgeShape() return physics.newEdgeShape(0, 0, 9, 9) end
function make.PolygonShape() return physics.newRectangleShape(9, 9) end
function make.DistanceJoint() return joint("Distance", 0, 0, 9, 9) end
function make.FrictionJoint() return joint("Friction", 0, 0) end
function make.GearJoint() return physics.newGearJoint(make.RevoluteJoint(), make.PrismaticJoint()) end
function make.MotorJoint() return joint("Motor") end
function make.MouseJoint() return physics.newMouseJoint(make.Fixture():getBody(), 0, 0) end
function make.PrismaticJoint() return joint("Prismatic", 0, 0, 1, 0) end
function make.PulleyJoint() return joint("Pulley", 0, -9, 9, -9, 0, 0, 9, 0) end
function make.RevoluteJoint() return joint("Revolute", 0, 0) end
function make.RopeJoint() return joint("Rope", 0, 0, 9, 9, 20) end
function make.WeldJoint() return joint("Weld", 0, 0) end
function make.WheelJoint() return joint("Wheel", 0, 0, 0, 1) end

return make

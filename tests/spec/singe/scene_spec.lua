local models = require("support.models")
local picture = require("support.picture")
local scorch = require("support.scorch")
local sound = require("support.sound")

local FLAG = models.flag(picture.make(1, 2, function(_, y) return y == 0 and "ff0000" or "0000ff" end))
local FILES = { ["flag.glb"] = FLAG, ["cube.obj"] = models.boxes({ -1, -1, -1, 1, 1, 1 }) }

-- Seen from straight ahead, lit evenly and on black, with 20 pixels to a metre at z = 0.
local STUDIO = [[
    sceneSetBackground(0, 0, 0) sceneSetSunColor(0, 0, 0) sceneSetAmbient(255, 255, 255)
    cameraSetPosition(0, 0, 600) cameraLookAt(0, 0, 0) cameraSetFieldOfView(math.deg(2 * math.atan(0.01)))
]]

local function draw(source, frames, files)
    return scorch.succeed(source, { screenshot = true, frames = frames, files = files or FILES }).picture
end

local function brightness(seen, x, y)
    local red, green, blue = seen:rgba(x, y)
    return red + green + blue
end

local function assert_covers(expected, seen)
    local _, box = seen:find()
    for i = 1, 4 do
        assert.near(expected[i], box[i], 1.01)
    end
end

describe("a scene", function()
    it("shows a lit ball over its shadow by default, under the overlay", function()
        local run = scorch.succeed([[
            bodyNewBox(12, 1, 12, 0)
            bodySetPosition(bodyNewSphere(1, 1), 0, 4, 0)
            overlayPlot(180, 80)
            print(cameraProject(-3.5 * 0.32 / 0.85, 0.5, -3.5 * 0.3 / 0.85))
        ]], { screenshot = true })
        local seen, x, y = run.picture, run.stdout:match("(%d+)%S*\t(%d+)")
        local red, _, blue = seen:rgba(185, 62)
        assert.is_true(red > 180 and blue < 110)
        assert.is_true(brightness(seen, 185, 62) > 1.3 * brightness(seen, 168, 82))
        assert.is_true(brightness(seen, tonumber(x), tonumber(y)) < 0.75 * brightness(seen, 240, 180))
        assert.is_true(select(3, seen:rgba(5, 5)) > 180)
        assert.equal("ffffff", seen:at(180, 80))
    end)

    it("draws each shape at its size", function()
        assert_covers({ 140, 100, 219, 139 }, draw(STUDIO .. "nodeNewBox(4, 2, 1)"))
        assert_covers({ 150, 90, 209, 149 }, draw(STUDIO .. "nodeNewSphere(1.5)"))
        assert_covers({ 160, 70, 199, 169 }, draw(STUDIO .. "nodeNewCylinder(1, 5)"))
        assert_covers({ 160, 70, 199, 169 }, draw(STUDIO .. "nodeNewCapsule(1, 5)"))
        assert_covers({ 140, 100, 219, 139 }, draw(STUDIO .. "nodeSetRotation(nodeNewPlane(4, 2), -90, 0, 0)"))
        assert_covers({ 160, 100, 199, 139 }, draw(STUDIO .. 'nodeNewModel(modelLoad("cube.obj"))'))
    end)

    it("moves, turns, scales, hides and deletes children with their parents", function()
        local tree = STUDIO .. [[
            local arm, hand, finger = nodeNew(), nodeNew(), nodeNewBox(1, 1, 0.1)
            nodeSetParent(hand, arm) nodeSetParent(finger, hand)
            nodeSetPosition(arm, 2, 0, 0) nodeSetRotation(arm, 0, 0, 90) nodeSetScale(arm, 2)
            nodeSetPosition(hand, 1, 0, 0) nodeSetPosition(finger, 0.5, 0, 0)
            local x, y = nodeGetWorldPosition(finger)
            assert(math.abs(x - 2) + math.abs(y - 3) < 1e-9)
        ]]
        assert_covers({ 200, 40, 239, 79 }, draw(tree))
        assert.equal(0, (draw(tree .. "nodeSetVisible(hand, false)"):find()))
        assert.equal(0, (draw(tree .. "nodeDelete(arm) assert(not nodeExists(finger))"):find()))
    end)

    it("textures surfaces, and shows what is behind a see-through one", function()
        local seen = draw(STUDIO .. [[
            local material, wall, glass = materialNew(), nodeNewBox(8, 4, 0.1), nodeNewBox(2, 2, 0.1)
            materialSetTexture(material, spriteLoad("half.png"), 2, 1)
            nodeSetMaterial(wall, material)
            nodeSetPosition(glass, -3, 0, 1) nodeSetColor(glass, 0, 0, 255, 128)
        ]], 1, { ["half.png"] = picture.make(2, 1, function(x) return x == 0 and "ff0000" or "00ff00" end) })
        local function channels(x, y)
            local red, green, blue = seen:rgba(x, y)
            return (red > 80 and "r" or "") .. (green > 80 and "g" or "") .. (blue > 80 and "b" or "")
        end
        assert.same({ "r", "g", "r", "g", "rb" },
            { channels(120, 85), channels(160, 85), channels(200, 85), channels(240, 85), channels(120, 120) })
    end)

    it("is lit by point and spot lights, which cast shadows", function()
        for _, light in ipairs({ "lightNewSpot(30, 70)", "lightNewPoint(30)" }) do
            local seen = draw(STUDIO .. ([[
                sceneSetAmbient(0, 0, 0)
                nodeNewBox(18, 12, 0.1)
                nodeSetPosition(nodeNewBox(0.5, 0.5, 0.5), 1, 0, 4)
                local light = %s
                nodeSetPosition(light, 0, 0, 8) nodeLookAt(light, 0, 0, 0) nodeSetShadow(light, true)
            ]]):format(light))
            assert.is_true(brightness(seen, 140, 120) > 400)
            assert.equal(0, brightness(seen, 222, 120))
            assert.equal(light:find("Point") ~= nil, brightness(seen, 20, 20) > 0)
        end
    end)

    it("plays a model's skeletal animation", function()
        local flag = STUDIO .. [[
            local model = modelLoad("flag.glb")
            local flag = nodeNewModel(model)
            assert(modelGetAnimations(model)[1] == "wave" and select(2, modelGetSize(model)) == 4)
            modelUnload(model)
        ]]
        local still = draw(flag)
        assert_covers({ 170, 40, 189, 119 }, still)
        assert.is_true(still:rgba(180, 50) > 150 and select(3, still:rgba(180, 110)) > 150)
        assert_covers({ 140, 70, 189, 119 }, draw(flag .. [[
            nodePlayAnimation(flag, "wave", false, 2)
            function onShutdown() assert(not nodeIsAnimating(flag)) end
        ]], 40))
    end)

    it("finds a model's texture by a name with escapes or backslashes", function()
        for _, name in ipairs({ "art/caf%C3%A9%20wall.png", "art\\café wall.png" }) do
            local seen = draw(STUDIO .. 'nodeNewModel(modelLoad("wall.obj"))', 1, {
                ["wall.obj"] = "mtllib wall.mtl\nusemtl paint\n" .. FILES["cube.obj"],
                ["wall.mtl"] = "newmtl paint\nKd 1 1 1\nmap_Kd " .. name .. "\n",
                ["art/café wall.png"] = picture.make(1, 1, "00ff00"),
            })
            assert.matches("^00[89a-f].00$", seen:at(180, 120))
        end
    end)

    it("draws ten thousand nodes of one mesh in a handful of calls", function()
        local folder = scorch.folder({ ["game.singe"] = [[
            for i = 1, 10000 do nodeSetPosition(nodeNewBox(0.1, 0.1, 0.1), i % 100, 0, -i / 100) end
            function onOverlayUpdate() cameraSetPosition(math.random(), 5, 12) end
            function onShutdown() print(statsGet().drawCalls) end
        ]] })
        local run = scorch.execute({ "--frames", 3, folder }, { env = { SDL_VIDEODRIVER = "offscreen" } })
        assert.equal("3\n", run.stdout)
    end)

    it("places sounds to the left and right, and further ones fainter", function()
        local function levels(x, z)
            local heard = sound.hear(scorch.succeed(([[
                nodeNew()
                soundPlayAt(soundLoad("shot.wav"), %g, 5, %g)
            ]]):format(x, z), { audio = true, frames = 20,
                files = { ["shot.wav"] = scorch.read(scorch.root .. "/learn/sound/shot.wav") } }).wav)
            return heard:peak()
        end
        local left, right = levels(-8, 10)
        assert.is_true(left > 2 * right)
        left, right = levels(8, 10)
        assert.is_true(right > 2 * left)
        assert.is_true(levels(0, 4) > 4 * levels(0, -60))
    end)

    it("outlines bodies and contacts with --boxes", function()
        local seen = scorch.succeed("bodyNewBox(6, 1, 6, 0) bodySetPosition(bodyNewBox(1, 1, 1, 1), 0, 1, 0)",
            { screenshot = true, frames = 5, args = { "--boxes" } }).picture
        assert.is_true(seen:find("00dcff") > 300 and seen:find("ff3030") > 20)
    end)

    it("refuses what cannot be, in the book's form", function()
        local files = { ["cut.glb"] = FLAG:sub(1, 900), ["empty.obj"] = "", ["words.obj"] = "Some words.",
            ["flag.glb"] = FLAG }
        for source, complaint in pairs({
            ["local b = bodyNewSphere(1, 1) bodyDelete(b) bodyGetPosition(b)"] =
                "bodyGetPosition:  Argument 1 (body) has been deleted.",
            ["bodySetPosition(bodyNewSphere(1, 1), 0, 0 / 0, 0)"] =
                "bodySetPosition:  Argument 3 (y) must be a finite number, got NaN.",
            ["bodyNewBox(1, 0, 1, 1)"] = "bodyNewBox:  Argument 2 (height) must be from 0.001 to 100000, got 0.",
            ["bodyNewSphere(1, -2)"] = "bodyNewSphere:  Argument 2 (mass) must be 0 or more, got -2.",
            ["bodySetBounce(nodeNew(), 1)"] = "bodySetBounce:  Argument 1 (body) must be a body, got a node.",
            ["local n = nodeNew() nodeSetParent(n, n)"] = "nodeSetParent:  A node cannot hang from itself",
            ['modelLoad("cut.glb")'] = "modelLoad:  Could not load 'cut.glb'. The model is damaged",
            ['modelLoad("empty.obj")'] = "modelLoad:  Could not load 'empty.obj'. The file is empty.",
            ['modelLoad("words.obj")'] = "modelLoad:  Could not load 'words.obj'. The model",
            ['bodyNewHull(modelLoad("flag.glb"), 1)'] = "bodyNewHull:  The hull is flat",
            ['nodePlayAnimation(nodeNewModel(modelLoad("flag.glb")), "run")'] =
                "nodePlayAnimation:  The model has no animation 'run'.",
        }) do
            local run = scorch.run(source, { files = files })
            assert.same({ 1, "1:" .. complaint }, { run.status, run.headline:sub(1, #complaint + 2) })
        end
    end)
end)

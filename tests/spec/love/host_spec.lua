local love = require("support.love")

describe("LÖVE's host modules", function()
    it("have LÖVE's names, version, arguments and events", function()
        love.same([[
            for _, name in ipairs({ "event", "timer", "window", "keyboard", "mouse", "joystick", "touch", "system",
                "arg", "path", "handlers" }) do
                local names = {}
                for key in pairs(love[name]) do names[#names + 1] = key end
                table.sort(names)
                print(name, table.concat(names, " "))
            end
            for _, kind in ipairs({ "Joystick", "Cursor" }) do
                local names = {}
                for key in pairs(debug.getregistry()[kind]) do names[#names + 1] = key end
                table.sort(names)
                print(kind, table.concat(names, " "))
            end
            show(love.getVersion())
            show(love._version, love._version_compat, love._os, love.run, love.errhand, love.threaderror)
            for _, version in ipairs({ "11.0", "11.4", "11.4.0", "11.5", "11", "0.10.2", "11.3.1" }) do
                show(love.isVersionCompatible(version))
            end
            show(love.isVersionCompatible(11, 2), math.mod(7, 4), string.gfind, arg[-1], #arg, (coroutine.running()))
            show(love.arg.parseGameArguments({ [-1] = "a", [0] = "b", "game", "x", "y" }))
            show(love.path.leaf("a/b\\c.love"), love.path.endslash("a"), love.path.endslash("a/"), love.path.abs("c:x"))
            love.filesystem.exists("a")
            love.filesystem.exists("b")
            love.setDeprecationOutput(false)
            love.filesystem.isFile("a")
            try(love.hasDeprecationOutput)
            show(pcall(function() return love.handlers.nothing end) == false)

            love.event.clear()
            show(love.event.push("one", 1, "two", true, { 3 }, nil, 4), love.event.push(5), love.event.quit(print) ~= 0)
            love.event.clear()
            love.event.push("one", 1, "two", true, { 3 }, nil, 4)
            love.event.push("many", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
            love.event.quit(3)
            for _ = 1, 4 do show(love.event.poll()()) end
            try(function() love.event.push("bad", 1, print) end)
            try(function() love.event.push() end)
            love.graphics.setCanvas(love.graphics.newCanvas(4, 4))
            try(function() love.event.pump() end)
            try(function() love.window.setMode(10, 10) end)
            try(function() love.window.close() end)
            love.graphics.setCanvas()
        ]])
    end)

    it("take and refuse what LÖVE's do", function()
        love.same([[
            local keyboard, mouse, window, joystick = love.keyboard, love.mouse, love.window, love.joystick
            for _, name in ipairs({ "a", "space", "kp7", "f24", "!", "delete", "lgui", "appback", "acback", "lang3",
                "A", " ", "kp ", "nonus#", "unknown", "sleep", "app1", "{", "kp,", "currencyunit" }) do
                try(function() return keyboard.isDown(name), keyboard.getScancodeFromKey(name), nil end)
                try(function() return keyboard.isScancodeDown(name), keyboard.getKeyFromScancode(name), nil end)
            end
            show(keyboard.isDown(), keyboard.isDown({ "a", "b" }), mouse.isDown(1, 2), mouse.isDown({ 9 }))
            try(function() keyboard.isDown("a", "b", "c", "d", "nope") end)
            try(function() keyboard.isDown(nil) end)
            try(function() mouse.isDown("l") end)
            try(function() keyboard.setKeyRepeat() end)
            show(keyboard.hasKeyRepeat(), keyboard.hasTextInput(), keyboard.hasScreenKeyboard())
            keyboard.setKeyRepeat(true)
            keyboard.setTextInput(false, 1, 2, 3, 4)
            mouse.setVisible(false)
            show(keyboard.hasKeyRepeat(), keyboard.hasTextInput(), mouse.isVisible(), mouse.getCursor())
            try(function() mouse.getSystemCursor("finger") end)
            try(function() mouse.newCursor({}) end)
            show(love.touch.getTouches(), joystick.getJoysticks(), joystick.getJoystickCount())
            try(function() love.touch.getPosition(1) end)
            show(love.system.getOS(), love.system.hasBackgroundMusic(), love.system.getProcessorCount())

            local function show_mode()
                local width, height, flags = window.getMode()
                flags.refreshrate, flags.vsync, flags.x, flags.y = nil
                show(width, height, flags, love.graphics.getDimensions())
            end
            show_mode()
            show(window.setMode(320, 240, { resizable = true, minwidth = 30, depth = 16, centered = false }))
            show_mode()
            show(window.updateMode({ borderless = true }), window.updateMode(100, 90))
            show_mode()
            window.setMode(0, 0)
            show_mode()
            try(function() window.setMode(1, 1, { size = 3 }) end)
            try(function() window.setMode(1, 1, { fullscreentype = "normal" }) end)
            try(function() window.setMode(1) end)
            try(function() window.updateMode() end)
            try(function() window.setFullscreen() end)
            try(function() window.getDisplayName(9) end)
            try(function() window.showMessageBox("a", "b", {}) end)
            try(function() window.showMessageBox("a", "b", "loud") end)
            try(function() window.setIcon(love.image.newImageData(2, 2, "rgba16")) end)
            show(window.getTitle(), window.getIcon(), window.getDisplayOrientation(), window.getDesktopDimensions(5))
            show(window.getDPIScale(), window.toPixels(3), window.fromPixels(4, 5))
            show(window.getSafeArea())
            show(window.getFullscreen())

            local guid = "0123456789abcdef0123456789abcdef"
            show(joystick.getGamepadMappingString(guid), joystick.setGamepadMapping(guid, "a", "button", 3))
            joystick.setGamepadMapping(guid, "triggerleft", "axis", 2)
            joystick.setGamepadMapping(guid, "dpup", "hat", 1, "lu")
            joystick.setGamepadMapping(guid, "b", "button", 3)
            show(joystick.getGamepadMappingString(guid), joystick.saveGamepadMappings("pads.txt"))
            joystick.loadGamepadMappings("pads.txt")
            try(function() joystick.loadGamepadMappings("nonsense") end)
            try(function() joystick.setGamepadMapping("short", "a", "button", 1) end)
            try(function() joystick.setGamepadMapping(guid, "z", "button", 1) end)
            try(function() joystick.setGamepadMapping(guid, "a", "hat", 1, "up") end)
        ]])
    end)

    it("work without a display", function()
        assert.equal([[
"hand" "image" true
"héllo"
true 2 true false false
1024 768 true 60 "resize" 1024 768
200 150 30 40
4 true true true
false false
]], love.run([[
            local window, hand = love.window, love.mouse.getSystemCursor("hand")
            love.mouse.setCursor(hand)
            show(hand:getType(), love.mouse.newCursor(love.image.newImageData(4, 4), 1, 1):getType(),
                love.mouse.getCursor() == hand)
            love.system.setClipboardText("héllo")
            show(love.system.getClipboardText())
            show(window.showMessageBox("a", "b"), window.showMessageBox("a", "b", { "No", "Yes", enterbutton = 2 }),
                love.system.openURL("https://example.com/"), love.system.openURL("file:///"), love.system.openURL("-x"))
            window.setFullscreen(true)
            local width, height, flags = window.getMode()
            show(width, height, flags.fullscreen, flags.refreshrate, love.event.poll()())
            window.setFullscreen(false)
            love.mouse.setPosition(30, 40)
            show(love.graphics.getWidth(), love.graphics.getHeight(), love.mouse.getPosition())
            window.setMode(64, 64, { msaa = 4 })
            show(select(3, window.getMode()).msaa, window.hasFocus(), love.mouse.setRelativeMode(true), window.isOpen())
            window.close()
            show(window.isOpen(), love.graphics.isActive())
        ]]).stdout)
    end)
end)

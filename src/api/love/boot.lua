-- Loads the modules, and then the game.
local main, path = ...

for _, name in ipairs({ "data", "filesystem", "thread", "timer", "event", "keyboard", "joystick", "mouse", "touch",
    "sound", "system", "audio", "image", "video", "font", "window", "graphics", "math", "physics" }) do
    if package.preload["love." .. name] then
        require("love." .. name)
    end
end
package.path = path:match("^.*/") .. "?.lua;" .. package.path
main()
if love.load then
    love.load({})
end

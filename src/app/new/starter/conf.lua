local NAME = "GAME_NAME"

function love.conf(t)
    t.identity = NAME:gsub("[:\\]", "-") -- The name of the save folder.
    t.window.title = NAME
    t.window.width, t.window.height = 800, 600
end

function love.conf(t)
    t.identity = "firefly"
    t.window.title = "Firefly"
    t.window.width, t.window.height = 800, 600
end

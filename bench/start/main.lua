-- The least that a game does before its first frame is seen. ../singe/start.singe is the same for Singe.
function love.draw()
    love.graphics.print("Hello", 10, 10)
    love.event.quit()
end

-- Twenty fountains of about 1,000 particles, which spin, grow and fade.
local art = require("art")
local first, systems = love.graphics.newParticleSystem(art.disc(8, 1, 1, 1), 1200), {}
first:setParticleLifetime(0.5, 1.5)
first:setEmissionRate(1000)
first:setDirection(-math.pi / 2)
first:setSpread(1)
first:setSpeed(60, 160)
first:setLinearAcceleration(0, 150)
first:setSpin(-3, 3)
first:setSizes(0.4, 1, 0.2)
first:setColors(1, 1, 0.5, 1, 1, 0.4, 0.1, 0.8, 0.3, 0.3, 0.3, 0)
for i = 1, 20 do
    systems[i] = first:clone()
    systems[i]:setPosition(i % 5 * 160 + 80, math.ceil(i / 5) * 140)
    for _ = 1, 90 do
        systems[i]:update(1 / 60)
    end
end

return {
    update = function(dt)
        for _, system in ipairs(systems) do
            system:update(dt)
        end
    end,
    draw = function()
        for _, system in ipairs(systems) do
            love.graphics.draw(system)
        end
    end,
}

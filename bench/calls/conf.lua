-- LÖVE chooses its own FFI paths as its modules load, so the JIT goes off before then.
if os.getenv("JIT") == "off" then
    jit.off()
end

function love.conf(t)
    t.identity = "scorch-bench"
    t.window.width, t.window.height, t.window.vsync = 800, 600, 0
end

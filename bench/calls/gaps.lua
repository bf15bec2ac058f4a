-- Lists the functions that no row calls, and that have no reason here. It needs Scorch, with the JIT off.
local timing = require("timing")

local NOT_IN_PLAY = {
    ["internal, or for start-up"] = "[.:]_ filesystem.init filesystem.setSource filesystem.setFused Silhouette:",
    ["they change the window or leave the game"] = [[window.setMode window.updateMode window.setFullscreen window.close
        window.minimize window.maximize window.restore window.showMessageBox system.openURL]],
    ["they need a microphone"] = "RecordingDevice:",
    ["LÖVE has no cursors without a display"] = "mouse.newCursor mouse.getSystemCursor Cursor:",
    ["every type has the same, and one has the row"] = ":release$ :type$ :typeOf$",
    ["repeated, they crash or hang LÖVE"] = "Video:setSource VideoStream:setSync Video%a*:seek Video%a*:rewind",
    ["they only wait"] = "timer.sleep event.wait",
}

---@param name string
---@return boolean
local function has_reason(name)
    for _, patterns in pairs(NOT_IN_PLAY) do
        for pattern in patterns:gmatch("%S+") do
            if name:find(pattern) then
                return true
            end
        end
    end
    return false
end

---@param reset fun()
---@return table<function, true>
local function called_by_rows(reset)
    local called = {}
    local function note()
        local caller = debug.getinfo(3, "S")
        if caller and caller.source:find("^.row") then
            called[debug.getinfo(2, "f").func] = true
        end
    end
    for _, file in ipairs(love.filesystem.getDirectoryItems("rows")) do
        for _, row in ipairs(timing.rows(require("rows." .. file:match("^[%w_]+")))) do
            local play = timing.prepare(row, row.group.once and (row.group.usual or 1000) / 10 or 1)
            debug.sethook(note, "c")
            play(1)
            debug.sethook()
            reset()
        end
    end
    return called
end

---@param types string Their names, with spaces between.
---@param reset fun()
return function(types, reset)
    local called, owners, gaps = called_by_rows(reset), { ["kit."] = require("scorch.kit") }, {}
    for name, module in pairs(love) do
        owners[name .. "."] = package.loaded["love." .. name] and module
    end
    for name in types:gmatch("%w+") do
        owners[name .. ":"] = debug.getregistry()[name]
    end
    for prefix, functions in pairs(owners) do
        for name, value in pairs(functions) do
            if type(value) == "function" and not called[value] and not has_reason(prefix .. name) then
                gaps[#gaps + 1] = prefix .. name
            end
        end
    end
    table.sort(gaps)
    print("Without a row: " .. (gaps[1] and table.concat(gaps, " ") or "none"))
end

-- Runs the commands of a `[shell]` block.
local system = require("book.system")
local text = require("book.text")

local session = {}

-- Stands in for `scorch`, and keeps a game from waiting for a player.
local STAND_IN = [[#!/bin/bash
case " $* " in
    " new "* | " pack "* | " help "* | *" --headless "* | *" --help "* | *" --version "*) exec PROGRAM "$@" ;;
    *" --input "*) exec PROGRAM --headless --frames 60 "$@" ;;
    *) exec PROGRAM --headless --frames 60 --seed 1 "$@" ;;
esac
]]

local function read_commands(body)
    local commands = {}
    for _, line in ipairs(text.lines(body)) do
        local prompt, typed = line:match("^([$!%%]) (.*)")
        if prompt then
            local shown, unseen = typed:match("^(.-) ##(.*)")
            table.insert(commands, { prompt = prompt, command = shown or typed, unseen = unseen or "", stated = {} })
        else
            table.insert((commands[#commands] or system.refuse("A session starts with a command.")).stated, line)
        end
    end
    return commands
end

local function compare(exchange)
    local at = 1
    for _, line in ipairs(exchange.stated) do
        for part in (line .. "..."):gmatch("(.-)%.%.%.") do
            local _, last = exchange.output:find(part:match("^%s*(.-)%s*$"), at, true)
            if not last then
                system.refuse("`%s` did not print \"%s\", but:\n%s", exchange.command, line, exchange.output)
            end
            at = last + 1
        end
    end
end

---@return { command: string, output: string }[] shown
function session.run(shop, body)
    local commands, out = read_commands(body), system.folder()
    system.write(out .. "/scorch", text.replace(STAND_IN, "PROGRAM", system.quote(system.program)))
    system.execute("chmod +x %s", out .. "/scorch")

    -- One shell runs them all, so that `cd` and `$?` last. A control character and the status end each one's output.
    local lines = { "exec 2>&1; ls() { command ls -C \"$@\"; }; PATH=" .. out .. ":$PATH" }
    for _, exchange in ipairs(commands) do
        lines[#lines + 1] = exchange.command .. exchange.unseen
        lines[#lines + 1] = [[ended=$?; printf '\1%d\n' $ended; (exit $ended)]]
    end
    local next_result = shop:execute(text.join(lines)).stdout:gmatch("(.-)\1(%d+)\n")

    local shown = {}
    for index, exchange in ipairs(commands) do
        local output, status = next_result()
        local excused = commands[index + 1] and commands[index + 1].command == "echo $?"
        if not output or (status == "0") == (exchange.prompt == "!") and not (excused and status ~= "0") then
            system.refuse("`%s` ended with status %s:\n%s", exchange.command, status, output)
        end
        exchange.output = output
        compare(exchange)
        exchange.output = #exchange.stated > 0 and text.join(exchange.stated) or output
        shown[#shown + 1] = exchange.prompt ~= "%" and exchange or nil
    end
    return shown
end

return session

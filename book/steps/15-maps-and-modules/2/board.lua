-- The rules of the game. Nothing in this file draws, makes a sound or knows about keys.
local board = {}

-- Turns the text of a map into a room. What can move is lifted out of the cells, and leaves floor behind.
function board.read(text)
    local room = { cells = {}, crates = {}, width = 0 }
    local line = {}
    for i = 1, #text do
        local letter = text:sub(i, i)
        local column, row = #line + 1, #room.cells + 1
        if letter == "\n" then
            table.insert(room.cells, line)
            room.width = math.max(room.width, #line)
            line = {}
        elseif letter == "C" then
            table.insert(room.crates, board.thing(column, row))
            table.insert(line, ".")
        elseif letter == "R" then
            room.robot = board.thing(column, row)
            table.insert(line, ".")
        else
            table.insert(line, letter)
        end
    end
    return room
end

function board.thing(column, row)
    return { column = column, row = row }
end

return board

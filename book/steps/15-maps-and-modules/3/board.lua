-- The rules of the game. Nothing in this file draws, makes a sound or knows about keys.
local board = {}

function board.crateAt(room, column, row)
    for _, crate in ipairs(room.crates) do
        if crate.column == column and crate.row == row then
            return crate
        end
    end
    return nil
end

function board.isWall(room, column, row)
    return room.cells[row][column] == "#"
end

-- Moves the robot one cell. Gives whether it could, and the crate that it pushed, if any.
function board.move(room, across, down)
    local column, row = room.robot.column + across, room.robot.row + down
    if board.isWall(room, column, row) then
        return false
    end
    local crate = board.crateAt(room, column, row)
    if crate then
        if board.isWall(room, column + across, row + down) or board.crateAt(room, column + across, row + down) then
            return false
        end
        crate.column, crate.row = column + across, row + down
    end
    room.robot.column, room.robot.row = column, row
    return true, crate
end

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

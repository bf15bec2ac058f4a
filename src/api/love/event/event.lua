local event = ...

---@return function
function event.poll()
    return event.poll_i
end

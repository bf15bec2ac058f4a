-- Finds the bundled libraries that are the system's packages, whatever the game does to package.path.
local bundled, is_repeatable = ...
local assert, ipairs, loadfile, loadlib, searchpath = assert, ipairs, loadfile, package.loadlib, package.searchpath
local path, cpath, clock, time = package.path, package.cpath, os.clock, os.time

---@param name string
---@return table
local function load_from_system(name)
    local script = searchpath(name, path)
    if script then
        return assert(loadfile(script))(name)
    end
    local library = searchpath(name, cpath) or assert(searchpath(name:match("^%w+"), cpath))
    return assert(loadlib(library, "luaopen_" .. name:gsub("%.", "_")))(name)
end

for name in ([[ltn12 mime mime.core socket socket.ftp socket.headers socket.http socket.smtp socket.tp socket.url
    ssl ssl.config ssl.context ssl.core ssl.https ssl.x509]]):gmatch("%S+") do
    bundled[name] = load_from_system
end

function bundled.mbox()
    return load_from_system("socket.mbox")
end

function bundled.utf8()
    local utf8 = load_from_system("compat53.utf8")
    utf8.charpattern = "[%z\1-\127\194-\244][\128-\191]*"
    return utf8
end

---Games seed their generators from socket.gettime, so it follows the game's clock. But the network runs on real time,
---and so does this from when the game first uses it.
---@param socket table
local function follow_game_clock(socket)
    local real_time, date, lead = socket.gettime, time() - math.floor(clock()), nil
    function socket.gettime()
        return lead and real_time() + lead or date + clock()
    end
    for _, name in ipairs({ "connect", "select", "sleep", "tcp", "tcp4", "tcp6", "udp", "udp4", "udp6" }) do
        local original = socket[name]
        socket[name] = function(...)
            lead = lead or socket.gettime() - real_time()
            return original(...)
        end
    end
end

bundled["socket.core"] = function(name)
    local socket = load_from_system(name)
    if is_repeatable then
        follow_game_clock(socket)
    end
    return socket
end

-- Lua 5.0's names, which LuaJIT has dropped.
rawset(math, "mod", math.fmod)
rawset(string, "gfind", string.gmatch)

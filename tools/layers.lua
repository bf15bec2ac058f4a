-- layers.lua [FOLDER]: checks that the sources in FOLDER (src) include only what docs/architecture.md allows.
package.path = arg[0]:match("^(.-)[^/]*$") .. "?.lua;" .. package.path
local host = require("host")

local RULES = {
    -- From the top down. A folder may include those on later lines, and so not the others on its own.
    layers = {
        "app",
        "api/singe api/love",
        "api/kit",
        "script",
        "runtime",
        "scene3d physics3d physics2d video bump kit",
        "collide",
        "gfx audio",
        "files",
        "platform",
        "base",
    },
    -- It builds on the folder around it, which must not know of it.
    sealed = "api/singe/classic",
    -- Where each library's headers may be seen, even by way of one of ours. A header that no line names is refused.
    libraries = {
        -- fnmatch.h, iconv.h, search.h and strings.h are POSIX's, but only compute.
        { "C", anywhere = true, headers = [[assert.h ctype.h errno.h float.h inttypes.h limits.h math.h setjmp.h
            stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h threads.h time.h
            fnmatch.h iconv.h search.h strings.h sanitizer/*]] },
        { "the operating system", headers = [[sys/* linux/* dirent.h dlfcn.h fcntl.h ftw.h glob.h link.h malloc.h
            poll.h pthread.h pwd.h sched.h seccomp.h signal.h spawn.h unistd.h]], places = "platform" },
        { "Lua", headers = "lua.h lauxlib.h lualib.h luajit.h", places = "api script" },
        -- SDL_image decodes the rarer formats of picture, and needs no window.
        { "SDL", headers = "SDL*", places = "platform gfx/image_file.c" },
        { "OpenGL", headers = "epoxy/*", places = "gfx" },
        { "OpenAL", headers = "AL/*", places = "audio" },
        -- Only physics2d is compiled as C++, so the compiler keeps these there.
        { "C++ and Box2D", anywhere = true, headers = "algorithm new vector box2d/*" },
        { "ODE and Qhull", headers = "ode/* libqhull_r/*", places = "physics3d" },
        { "PhysicsFS", headers = "physfs.h", places = "files" },
        { "ENet", headers = "enet/*", places = "api/love/libraries" },
        -- These hold no device and no state of the engine's.
        { "a format or arithmetic", anywhere = true, headers = [[assimp/* cglm/* ft2build.h jansson.h jerror.h jpeglib.h
            libav* libsw* libopenmpt/* lz4* mpg123.h nettle/* openexr.h sndfile.h spng.h vorbis/* zip.h zlib.h]] },
    },
}

local root = arg[1] or "src"

---@param path string
---@param places string Folders and files, with spaces between.
---@return string? place The one that the path is, or lies in.
local function place_of(path, places)
    for place in places:gmatch("%S+") do
        if (path .. "/"):sub(1, #place + 1) == place .. "/" then
            return place
        end
    end
end

---@param path string
---@return integer? depth, string? folder
local function layer_of(path)
    for depth, folders in ipairs(RULES.layers) do
        local folder = not path:find("..", 1, true) and place_of(path, folders)
        if folder then
            return depth, folder
        end
    end
end

---@param header string
---@return table? library
local function library_of(header)
    for _, library in ipairs(RULES.libraries) do
        for start, star in library.headers:gmatch("([^%s*]+)(%*?)") do
            if start == (star == "*" and header:sub(1, #start) or header) then
                return library
            end
        end
    end
end

---@class Include
---@field line integer
---@field header string
---@field is_ours boolean

---@type table<string, Include[]>
local includes = {}

for _, path in ipairs(host.files(root)) do
    if path:match("%.[ch]$") or path:match("%.cpp$") then
        local found, line = {}, 0
        for text in io.lines(root .. "/" .. path) do
            local mark, header = text:match('^%s*#%s*include%s*([<"])(.-)[>"]')
            line = line + 1
            found[#found + 1] = header and { line = line, header = header, is_ours = mark == '"' } or nil
        end
        includes[path] = found
    end
end

---A library that an include lets a file see, though it may not.
---@param path string
---@param include Include
---@param seen table<string, true>
---@return table? library
local function forbidden_library(path, include, seen)
    if not include.is_ours then
        local library = library_of(include.header)
        return library and not library.anywhere and not place_of(path, library.places) and library or nil
    end
    local further = not seen[include.header] and includes[include.header] or {}
    seen[include.header] = true
    for _, inner in ipairs(further) do
        local library = forbidden_library(path, inner, seen)
        if library then
            return library
        end
    end
end

---@param path string
---@param include Include
---@return string? fault
local function fault_of(path, include)
    if include.is_ours then
        local own_depth, own = layer_of(path)
        local depth, folder = layer_of(include.header)
        if not depth then
            return "is in no layer. Give its path from src"
        elseif folder ~= own and depth <= own_depth then
            return ("is in %s, which is not below %s"):format(folder, own)
        elseif place_of(include.header, RULES.sealed) and not place_of(path, RULES.sealed) then
            return "is for its own folder alone"
        end
    elseif not library_of(include.header) then
        return "belongs to no library that tools/layers.lua knows"
    end
    local library = forbidden_library(path, include, {})
    return library and ("brings in %s, which is only for: %s"):format(library[1], library.places)
end

assert(next(includes), "There are no sources in " .. root)
local faults = {}
for path, found in pairs(includes) do
    if not layer_of(path) then
        faults[#faults + 1], found = ("%s/%s: tools/layers.lua gives it no layer."):format(root, path), {}
    end
    for _, include in ipairs(found) do
        local fault = fault_of(path, include)
        faults[#faults + 1] = fault and ("%s/%s:%d: %s %s."):format(root, path, include.line, include.header, fault)
    end
end
table.sort(faults)
for _, fault in ipairs(faults) do
    io.stderr:write(fault, "\n")
end
os.exit(#faults == 0)

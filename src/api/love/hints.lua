-- Guesses at the cause of an error in a call to LÖVE. Its globals are those that setup.lua returns.
local tools, registry = ...
local love = registry._LOADED.love

-- What to use for the functions that older versions had, and the next one has.
local INSTEAD = {
    ["love.audio.getNumSources"] = "love.audio.getActiveSourceCount",
    ["love.audio.resume"] = "love.audio.play, with the list that love.audio.pause gives",
    ["love.audio.rewind"] = "source:seek(0)",
    ["love.filesystem.enumerate"] = "love.filesystem.getDirectoryItems",
    ["love.filesystem.mkdir"] = "love.filesystem.createDirectory",
    ["love.filesystem.openFile"] = "love.filesystem.newFile",
    ["love.graphics.drawq"] = "love.graphics.draw(image, quad, x, y)",
    ["love.graphics.getCompressedImageFormats"] = "love.graphics.getImageFormats",
    ["love.graphics.getMode"] = "love.window.getMode",
    ["love.graphics.isSupported"] = "love.graphics.getSupported",
    ["love.graphics.newPixelEffect"] = "love.graphics.newShader",
    ["love.graphics.newScreenshot"] = "love.graphics.captureScreenshot",
    ["love.graphics.newTextBatch"] = "love.graphics.newText",
    ["love.graphics.point"] = "love.graphics.points",
    ["love.graphics.quad"] = "love.graphics.polygon",
    ["love.graphics.setCaption"] = "love.window.setTitle",
    ["love.graphics.setDefaultImageFilter"] = "love.graphics.setDefaultFilter",
    ["love.graphics.setInvertedStencil"] = "love.graphics.stencil and setStencilTest",
    ["love.graphics.setPixelEffect"] = "love.graphics.setShader",
    ["love.graphics.setStencil"] = "love.graphics.stencil and setStencilTest",
    ["love.graphics.toggleFullscreen"] = "love.window.setFullscreen",
    ["love.graphics.triangle"] = "love.graphics.polygon",
    ["love.mouse.hasCursor"] = "love.mouse.isCursorSupported",
    ["love.mouse.setGrab"] = "love.mouse.setGrabbed",
    ["love.timer.getMicroTime"] = "love.timer.getTime",
    ["love.window.getPixelScale"] = "love.window.getDPIScale",
    ["love.window.isCreated"] = "love.window.isOpen",
    addq = "add(quad, x, y)",
    getData = "the ImageData that the image was made from",
    getImageData = "newImageData",
    isPaused = "isPlaying",
    isStopped = "not source:isPlaying()",
    refresh = "replacePixels",
    resume = "play",
    rewind = "seek(0)",
    sendInt = "send",
}

-- How many files are looked through for the one that was meant.
local MOST_FILES = 20000
local FILE_KINDS = {
    png = "picture", jpg = "picture", jpeg = "picture", bmp = "picture", tga = "picture", gif = "picture",
    ogg = "sound", wav = "sound", mp3 = "sound", flac = "sound", ttf = "font", otf = "font",
}

local KEYS_MEANT = {
    [" "] = "space", spacebar = "space", enter = "return", esc = "escape", del = "delete",
    alt = "lalt", ctrl = "lctrl", control = "lctrl", shift = "lshift",
}

-- What Box2D's assertions mean, by a pattern that finds each.
local BOX2D_MEANS = {
    { "[Ll]ocked", "The world is locked during its callbacks. Note the change, and make it after world:update." },
    { "^area", "The polygon has no area. Its width and height must be above zero." },
    { "^false$", "A polygon needs three points that are apart, and not in one line." },
    { "^b2DistanceSquared", "Two points of the chain are at one place. A loop closes without repeating its first." },
    { "^m_I >", "That mass is too much for the body's inertia. Change its fixtures' density, and call resetMassData." },
    { "^r%.LengthSquared", "A ray must have two different ends." },
    { "^def%->bodyA", "A joint needs two different bodies." },
    { "^m_type", "A gear joins revolute or prismatic joints." },
    { "^pointCount", "A fixture stopped being a sensor while it touched another. Change that after world:update." },
    { "IsValid%(%)$", "A position is NaN or infinite. Was something divided by zero?" },
}

---@param scope table
---@param names? string[]
---@return string[] names Sorted, so that a hint is the same in every run.
local function names_in(scope, names)
    names = names or {}
    for name in next, scope do
        names[#names + 1] = type(name) == "string" and name or nil
    end
    sort(names)
    return names
end

---@return table<string, true> methods Those of the types that the game has met.
local function all_methods()
    local methods = {}
    for _, kind in next, registry do
        for name in next, type(kind) == "table" and rawget(kind, "typeOf") and kind or {} do
            methods[name] = true
        end
    end
    return methods
end

---The first use of a name after a dot or a colon.
---@param line Token[]
---@param name string
---@return string? owner, string? mark, table? module The owner, if it is one of love's.
local function use_of(line, name)
    for index = 3, #line do
        if line[index].text == name and line[index - 1].text:match("^[.:]$") then
            local owner = line[index - 2].text
            local module = index > 4 and line[index - 4].text == "love" and rawget(love, owner)
            return owner, line[index - 1].text, type(module) == "table" and module or nil
        end
    end
end

---@param owner string
---@param module table
---@param name string
---@return string
local function why_no_function(owner, module, name)
    local whole = ("love.%s.%s"):format(owner, name)
    if INSTEAD[whole] then
        return ("LÖVE 11 has no %s. Use %s."):format(whole, INSTEAD[whole])
    end
    local meant = tools.nearest(name, names_in(module))
    for _, other in ipairs(meant and {} or names_in(love)) do
        if type(love[other]) == "table" and other ~= "handlers" and rawget(love[other], name) then
            return ("There is no %s. Did you mean love.%s.%s?"):format(whole, other, name)
        end
    end
    return meant and ("There is no %s. Did you mean love.%s.%s?"):format(whole, owner, meant)
        or ("LÖVE 11 has no %s."):format(whole)
end

---@param name string
---@param line Token[]
---@return string?
local function why_no_field(name, line)
    local owner, _, module = use_of(line, name)
    if module then
        return why_no_function(owner, module, name)
    elseif owner == "love" and registry._PRELOAD["love." .. name] then
        return ("love.%s is not loaded. It is switched off in conf.lua, or this line runs before that is read."):format(
            name)
    end
    local meant = owner == "love" and tools.nearest(name, names_in(love))
    return meant and ("There is no love.%s. Did you mean love.%s?"):format(name, meant) or nil
end

---@param name string
---@return string?
local function why_no_method(name)
    local methods = all_methods()
    if methods[name] or tools.is_the_games(name) then
        return nil
    elseif INSTEAD[name] then
        return ("LÖVE 11 has no method %s. Use %s."):format(name, INSTEAD[name])
    end
    local meant = tools.nearest(name, names_in(methods))
    return meant and ("No method is called %s. Did you mean %s?"):format(name, meant)
end

---@param name string
---@param position? integer Nil for the object before a colon.
---@param complaint string
---@param line Token[]
---@return string?
local function why_bad_argument(name, position, complaint, line)
    local owner, mark, module = use_of(line, name)
    local wants_an_object = position == 1 and complaint:match("%(%u%w+ expected")
    if module and mark == ":" then
        return ("A module's function is called with a dot: love.%s.%s(...)."):format(owner, name)
    elseif wants_an_object and mark == "." and not module and all_methods()[name] then
        return ("A method is called with a colon, as in %s:%s(), and not with a dot."):format(owner, name)
    elseif name == "newSource" and position == 2 then
        return 'Say how the sound is kept: "static" for a short one, "stream" for music.'
    elseif name == "isDown" and owner == "mouse" then
        return "Mouse buttons are numbers: 1 is the left one, 2 the right and 3 the middle."
    elseif name == "draw" and complaint:match("Drawable expected, got string") then
        return "Load the file once with love.graphics.newImage, and draw what that gives back."
    end
    return position and complaint:match("got nil%)$") and tools.why_nil_argument(name, position) or nil
end

---@return string[] paths The game's files, the shallowest first.
local function list_files()
    local paths, folders, seen = {}, { "" }, 0
    for _, folder in ipairs(folders) do
        for _, name in ipairs(seen < MOST_FILES and love.filesystem.getDirectoryItems(folder) or {}) do
            local is_folder = love.filesystem.getInfo(folder .. name, "directory")
            local list = name:match("^%.") and {} or is_folder and folders or paths
            list[#list + 1], seen = folder .. name .. (is_folder and "/" or ""), seen + 1
        end
    end
    return paths
end

---@param path string
---@return string likeness The same for files of one name and kind, whatever their folders.
local function likeness_of(path)
    local stem, extension = path:lower():match("([^/\\.]*)%.?([^/\\]*)$")
    return stem .. "." .. (FILE_KINDS[extension] or extension)
end

---The path that is spelt most like it, or else one in another folder or format.
---@param path string
---@param paths string[]
---@return string?
local function path_meant(path, paths)
    local meant = tools.nearest(path, paths)
    for _, other in ipairs(paths) do
        meant = meant or other ~= path and likeness_of(other) == likeness_of(path) and other or nil
    end
    return meant
end

---@param path string
---@return string?
local function why_no_file(path)
    local meant = path_meant(path, list_files())
    return meant and ("Did you mean %s?"):format(meant)
        or (path:match("^/") or path:find("[\\:]") or path:find("./", 1, true))
        and "A path starts at the game's own folder and uses /, as in images/ship.png." or nil
end

---@param name string
---@return string?
local function why_no_module(name)
    if name:match("%.lua$") then
        return "require takes a module's name, without the .lua."
    end
    local paths = {}
    for _, path in ipairs(list_files()) do
        paths[#paths + 1] = path:match("^(.*)/init%.lua$") or path:match("^(.*)%.lua$")
    end
    for _, built_in in ipairs(names_in(registry.bundled, names_in(registry._PRELOAD))) do
        paths[#paths + 1] = built_in:gsub("%.", "/")
    end
    local meant = path_meant(name:gsub("%.", "/"), paths)
    return meant and ('Did you mean require "%s"?'):format(meant:gsub("/", "."))
end

---@param complaint string
---@param line Token[]
---@return string?
return function(complaint, line)
    local scope, missing = complaint:match("^attempt to %a+ (%a+) '([^']+)' %(a nil value%)$")
    local position, called = complaint:match("^bad argument #(%d+) to '([%w_]+)'")
    called = called or complaint:match("^calling '([%w_]+)' on bad self")
    local key = complaint:match("^Invalid key constant: (.*)$")
    local path = complaint:match("Could not open file (.-)%. Does")
    local module = complaint:match("^module '(.-)' not found")
    local assertion = complaint:match("^Box2D assertion failed: (.*)$")
    for _, meaning in ipairs(assertion and BOX2D_MEANS or {}) do
        if assertion:find(meaning[1]) then
            return meaning[2]
        end
    end
    if scope == "field" then
        return why_no_field(missing, line)
    elseif scope == "method" then
        return why_no_method(missing)
    elseif called then
        return why_bad_argument(called, tonumber(position), complaint, line)
    elseif key and (KEYS_MEANT[key:lower()] or key:find("%u")) then
        return ('That key is called "%s".'):format(KEYS_MEANT[key:lower()] or key:lower())
    elseif path then
        return why_no_file(path)
    elseif module then
        return why_no_module(module)
    end
end

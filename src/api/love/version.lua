-- What every thread finds in `love` before any module is loaded.
local love = ...

local MAJOR, MINOR, REVISION, CODENAME = 11, 4, 0, "Mysterious Mysteries"

love._version, love._os = MAJOR .. "." .. MINOR, "Linux"
love._version_major, love._version_minor, love._version_revision = MAJOR, MINOR, REVISION
love._version_codename = CODENAME
love._version_compat = { love._version, "11.0", "11.1", "11.2", "11.3" }

---@return integer major, integer minor, integer revision, string codename
function love.getVersion()
    return MAJOR, MINOR, REVISION, CODENAME
end

---@param major string|integer The whole version, or its first number.
---@param minor? integer
---@param revision? integer
---@return boolean
function love.isVersionCompatible(major, minor, revision)
    local version = type(major) == "string" and major or ("%d.%d.%d"):format(major, minor, revision or 0)
    local wanted = version:match("^11%.(%d)$") or version:match("^11%.(%d)%.0$")
    return wanted ~= nil and tonumber(wanted) <= MINOR
end

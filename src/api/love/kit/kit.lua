-- Adds to the kit the tests of pictures' pixels. A picture's silhouette is made when it is first tested.
local kit, make_silhouette, Silhouette = ...

local silhouettes = setmetatable({}, { __mode = "k" })

---@param picture userdata An Image or an ImageData.
---@return userdata
local function silhouette_of(picture)
    local silhouette = silhouettes[picture]
    if not silhouette then
        silhouette = make_silhouette(picture)
        silhouettes[picture] = silhouette
    end
    return silhouette
end

---@return boolean hit
function kit.collideSprites(picture1, x1, y1, picture2, x2, y2)
    return (Silhouette.collideSprites(silhouette_of(picture1), x1, y1, silhouette_of(picture2), x2, y2))
end

---@param picture userdata
---@return integer x, integer y, integer width, integer height
function kit.spriteGetBounds(picture)
    return Silhouette.spriteGetBounds(silhouette_of(picture))
end

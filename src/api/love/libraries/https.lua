-- https.request, as LÖVE 12 has it, on LuaSocket and LuaSec.
local http, ltn12, socket = require("socket.http"), require("ltn12"), require("socket")
local ssl, url = require("ssl"), require("socket.url")

local METHODS = { GET = true, HEAD = true, POST = true, PUT = true, DELETE = true, PATCH = true }
local REDIRECTS = { [301] = "as GET", [302] = "as GET", [303] = "as GET", [307] = "as it was", [308] = "as it was" }
local MOST_REDIRECTS, LARGEST_BODY = 20, 2 ^ 30
local ALTERNATIVE_NAMES = "2.5.29.17"

---LuaSec checks who signed a certificate, but not whose it is.
---@param certificate userdata
---@param host string In lower case.
---@return boolean
local function is_for_host(certificate, host)
    local names = certificate:extensions()[ALTERNATIVE_NAMES] or {}
    local is_address = host:find(":") or host:find("^[%d.]+$")
    local wildcard = not is_address and host:match("^[^.]+(%.[^.]+%..+)$")
    for _, name in ipairs((is_address and names.iPAddress or not is_address and names.dNSName) or {}) do
        if name:lower() == host or wildcard and name:lower() == "*" .. wildcard then
            return true
        end
    end
    return false
end

---A socket for socket.http that starts TLS as it connects.
---@return table
local function secure_socket()
    local inner = socket.try(socket.tcp())
    local outer = setmetatable({}, { __index = function(_, method)
        return function(_, ...)
            return inner[method](inner, ...)
        end
    end })
    function outer.connect(_, host, port)
        local connected, problem = inner:connect(host, port)
        if connected then
            inner = socket.try(ssl.wrap(inner, {
                mode = "client", protocol = "any", verify = "peer", options = { "no_sslv3", "no_tlsv1", "no_tlsv1_1" },
                cafile = os.getenv("SSL_CERT_FILE"), capath = os.getenv("SSL_CERT_DIR") or "/etc/ssl/certs",
            }))
            inner:sni(host)
            inner:settimeout(http.TIMEOUT)
            connected, problem = inner:dohandshake()
        end
        if connected and not is_for_host(inner:getpeercertificate(), host:lower()) then
            return nil, "the certificate is not for " .. host
        end
        return connected, problem
    end
    return outer
end

---@class Request
---@field address string
---@field method string
---@field data? string
---@field headers table<string, string> With names in lower case.

---@param request Request
---@return integer code, string body_or_problem, table headers
local function send(request)
    local scheme = (url.parse(request.address) or {}).scheme
    if scheme ~= "https" and scheme ~= "http" or request.address:find("[%c ]") then
        return 0, "not an https or http address: " .. request.address, {}
    end
    local pieces, size = {}, 0
    request.headers["content-length"] = request.data and #request.data or request.method:find("^P") and 0 or nil
    local done, code, headers = http.request({
        url = request.address, method = request.method, headers = request.headers, redirect = false,
        source = request.data and ltn12.source.string(request.data),
        create = scheme == "https" and secure_socket or nil,
        sink = function(piece)
            pieces[#pieces + 1], size = piece, size + #(piece or "")
            if size > LARGEST_BODY then
                return nil, "the reply is larger than the limit of 1 GiB"
            end
            return true
        end,
    })
    return done and code or 0, done and table.concat(pieces) or code, headers or {}
end

---@param request Request
---@param location string
---@param how string
local function redirect(request, location, how)
    local from = url.parse(request.address)
    request.address = url.absolute(request.address, location)
    local to = url.parse(request.address)
    if to.scheme ~= from.scheme or to.authority ~= from.authority then
        request.headers.authorization, request.headers.cookie, request.headers.host = nil, nil, nil
    end
    if how == "as GET" and request.method == "POST" then
        request.method, request.data, request.headers["content-type"] = "GET", nil, nil
    end
end

---@param value any
---@param argument integer
---@return string
local function check_text(value, argument)
    if type(value) ~= "string" and type(value) ~= "number" then
        error(("bad argument #%d to 'request' (string expected, got %s)"):format(argument, type(value)), 0)
    end
    return tostring(value)
end

---@param address string
---@param options { data?: string, method?: string, headers?: table }
---@return Request
local function check_request(address, options)
    local data = options.data and check_text(options.data, 2)
    local method = check_text(options.method or data and "POST" or "GET", 2):upper()
    if not METHODS[method] then
        error([[bad argument #2 to 'request' (expected one of "get", "head", "post", "put", "delete", or "patch")]], 0)
    end
    local headers = { ["content-type"] = data and "application/x-www-form-urlencoded" }
    for name, value in pairs(options.headers or {}) do
        if (check_text(name, 2) .. check_text(value, 2)):find("[\r\n]") then
            error("bad argument #2 to 'request' (a header has a line break in it)", 0)
        end
        headers[tostring(name):lower()] = value
    end
    return { address = check_text(address, 1), method = method, data = data, headers = headers }
end

-- LuaSocket gives the names of headers in lower case.
local IN_ANY_CASE = { __index = function(headers, name)
    return rawget(headers, tostring(name):lower())
end }

local https = {}

---@param address string
---@param options? table
---@return integer code 0 if there was no reply.
---@return string body Or why there was no reply.
---@return table? headers If there are options.
function https.request(address, options)
    local request = check_request(address, type(options) == "table" and options or {})
    local code, body, headers = send(request)
    for _ = 1, MOST_REDIRECTS do
        if not (REDIRECTS[code] and headers.location) then
            break
        end
        redirect(request, headers.location, REDIRECTS[code])
        code, body, headers = send(request)
    end
    if type(options) ~= "table" then
        return code, body
    end
    return code, body, setmetatable(headers, IN_ANY_CASE)
end

return https

local love = require("support.love")
local scorch = require("support.scorch")

local ONLINE = { args = { "--allow-network" } }

describe("LÖVE's bundled libraries", function()
    it("work as LÖVE's do", function()
        love.same([[
            local utf8, socket, mime = require("utf8"), require("socket"), require("mime")
            show(utf8.char(228, 8364), utf8.len("ä€"), utf8.offset("ä€x", -1),
                ("ä€"):match(utf8.charpattern), utf8.len("\255"))
            show(mime.b64("abc"), require("socket.url").parse("http://a/b?c").query, type(require("ltn12").pump.all))
            for _, name in ipairs({ "socket.http", "socket.ftp", "socket.smtp", "socket.tp", "socket.headers",
                "mbox" }) do
                show(type(require(name)))
            end
            local server = assert(socket.bind("127.0.0.1", 0))
            local client = assert(socket.connect("127.0.0.1", (select(2, server:getsockname()))))
            client:send("hello\n")
            show(server:accept():receive())
            local start = socket.gettime()
            socket.sleep(0.02)
            show(socket.gettime() - start > 0.015)
        ]], ONLINE)
    end)

    it("give way to the game's own copies, do without package.path, and tell the same time in every run", function()
        local game = scorch.folder({ ["utf8.lua"] = "return 'own'", ["main.lua"] = [[
            package.path, package.cpath = "", ""
            assert(require("https").request and require("socket.smtp").send)
            print(require("utf8"), require("socket").gettime() == os.time())
        ]] })
        assert.equal("own\ttrue\n", scorch.play(game).stdout)
    end)

    local CONNECT = [[
        local enet = require("enet")
        local server, client = enet.host_create("127.0.0.1:*", 4, 2), enet.host_create("127.0.0.1:*")
        local peer = client:connect(server:get_socket_address(), 2, 77)
        local function await(host, other)
            for _ = 1, 5000 do
                other:flush()
                local event = host:service(1)
                if event then return event end
                if host == server and peer:state() == "connecting" then other:service() end
            end
        end
        local arrival = await(server, client)
    ]]

    it("include LÖVE's enet", function()
        love.same(CONNECT .. [[
            local function names(object)
                local list = {}
                for name in pairs(getmetatable(object).__index) do list[name] = true end
                return list
            end
            show(names(server), names(peer), enet.linked_version():match("^1%.3"))
            show(arrival.type, arrival.data, arrival.peer == server:get_peer(1), arrival.peer:index(), peer:state())
            show(tostring(peer) == server:get_socket_address(), peer:connect_id() == arrival.peer:connect_id())
            for channel, flag in pairs({ [0] = "reliable", "unreliable" }) do
                peer:send(("a\0"):rep(1 + 2000 * (1 - channel)), channel, flag)
                local event = await(server, client)
                show(event.type, #event.data, event.channel, event.peer == arrival.peer)
            end
            server:broadcast("all", 1, "unsequenced")
            show(await(client, server).data, server:check_events(), peer:receive(), server:peer_count())
            show(peer:timeout(1, 2000), peer:ping_interval(300), peer:round_trip_time(5),
                server:total_received_data() > 4000)
            show(enet.host_create(server:get_socket_address()))
            try(function() peer:send("x", 0, "fast") end)
            try(function() client:connect("127.0.0.1") end)
            try(function() client:connect(":1") end)
            try(function() server:get_peer(5) end)
            peer:disconnect(9)
            local parting = await(server, client)
            show(parting.type, parting.data, parting.peer:state(), server:destroy(), server:destroy())
            try(function() server:service() end)
        ]], ONLINE)
    end)

    it("keep an enet peer safe when its host is gone", function()
        local run = love.run(CONNECT .. [[
            client = nil
            collectgarbage()
            show(peer:state(), peer:send("x", 9))
            server:destroy()
            show(pcall(arrival.peer.send, arrival.peer, "x"))
        ]], ONLINE)
        assert.equal('"connected" -1\nfalse "Tried to index a nil host!"\n', run.stdout)
    end)

    it("include an https that verifies certificates", function()
        local keys = scorch.folder()
        for name, subject in pairs({ good = "IP:127.0.0.1", other = "DNS:other.test", unknown = "IP:127.0.0.1" }) do
            scorch.shell(("cd %s && openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=%s "
                .. "-addext subjectAltName=%s -keyout %s.key -out %s.pem 2>&1"):format(keys, name, subject, name, name))
        end
        scorch.shell(("cd %s && cat good.pem other.pem >trusted.pem"):format(keys))
        local game = scorch.folder({ ["server.lua"] = [[
            local key, ports = ...
            local server = assert(require("socket").bind("127.0.0.1", 0))
            ports:push((select(2, server:getsockname())))
            local client = server:accept()
            client = assert(require("ssl").wrap(client, { mode = "server", protocol = "any", key = key .. ".key",
                certificate = key .. ".pem" }))
            local request = client:dohandshake() and client:receive()
            if request then
                local headers = {}
                for line in function() return client:receive() end do
                    if line == "" then break end
                    headers[line:match("^[^:]*"):lower()] = line:match(": (.*)")
                end
                local length = tonumber(headers["content-length"])
                local body = table.concat({ request, headers.authorization or "-",
                    length and client:receive(length) }, " ")
                local port = request:match("/to/(%d+)")
                client:send(("HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s"):format(
                    port and "302 Found\r\nLocation: https://127.0.0.1:" .. port .. "/end" or "200 OK", #body, body))
            end
            client:close()
        ]], ["main.lua"] = [[
            local https, ports = require("https"), love.thread.newChannel()
            local function serve(name)
                love.thread.newThread("server.lua"):start(os.getenv("KEYS") .. "/" .. name, ports)
                return ports:demand()
            end
            local function request(name, path, options)
                return https.request("https://127.0.0.1:" .. serve(name) .. path, options)
            end
            print(request("good", "/a?b"))
            local code, body, headers = request("good", "/", { data = "x=1", headers = { Authorization = "me" } })
            print(code, body, headers["Content-Length"])
            print((select(2, request("good", "/to/" .. serve("good"),
                { data = "x", headers = { Authorization = "me" } }))))
            print(request("other", "/"))
            print(request("unknown", "/"))
            print(request("good", "/to/" .. serve("unknown")))
            assert(not pcall(https.request, "nowhere", { method = "fetch" }))
            print(https.request("nowhere"))
        ]] })
        local run = scorch.play(game, {
            args = ONLINE.args, env = { KEYS = keys, SSL_CERT_FILE = keys .. "/trusted.pem", SSL_CERT_DIR = keys },
        })
        assert.equal(table.concat({
            "200\tGET /a?b HTTP/1.1 -", "200\tPOST / HTTP/1.1 me x=1\t22", "GET /end HTTP/1.1 -",
            "0\tthe certificate is not for 127.0.0.1", "0\tcertificate verify failed", "0\tcertificate verify failed",
            "0\tnot an https or http address: nowhere", "",
        }, "\n"), run.stdout .. run.stderr)
    end)
end)

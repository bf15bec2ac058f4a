local scorch = require("support.scorch")

local built = scorch.program
local build = scorch.quote(built:match("(.*)/"))

describe("an installed Scorch", function()
    local stage = scorch.folder()
    local prefix = stage .. "/moved"

    setup(function()
        scorch.shell(("DESTDIR=%s cmake --install %s --prefix /opt/scorch --strip"):format(stage, build))
        assert(os.rename(stage .. "/opt/scorch", prefix))
        scorch.program = prefix .. "/bin/scorch"
    end)

    teardown(function()
        scorch.program = built
    end)

    it("finds its own lessons after it has been moved", function()
        local lessons = scorch.execute({}).stdout:match("They are in (.-):\n")
        assert.equal(prefix .. "/share/scorch/learn", lessons)
        local run = scorch.play(lessons .. "/11-hitting-things.singe")
        assert.same({ 0, "" }, { run.status, run.stderr })
    end)

    it("has every option in its man page and its completions", function()
        local help = scorch.execute({ "--help" }).stdout .. scorch.execute({ "new", "--help" }).stdout
            .. scorch.execute({ "pack", "--help" }).stdout
        for file, form in pairs({
            ["man/man1/scorch.1"] = "fB--%s",
            ["bash-completion/completions/scorch"] = "--%s",
            ["zsh/site-functions/_scorch"] = '"--%s[',
            ["fish/vendor_completions.d/scorch.fish"] = " -l %s ",
        }) do
            local text = scorch.read(prefix .. "/share/" .. file):gsub("\\", "")
            assert.not_matches("@%u", text)
            for option in help:gmatch("\n  %-%-(%S+)") do
                assert.matches(form:format(option), text, 1, true)
            end
        end
    end)

    it("completes in bash", function()
        local folder = scorch.folder({ ["pack of cards.singe"] = "" })
        for words, offered in pairs({
            ["--headl"] = "--headless\n",
            ["pa"] = "pack of cards.singe\npack\n",
            ["pack --s"] = "--standalone\n",
            ["--dialect c"] = "classic\n",
            ["help math.fl"] = "math.floor\n",
        }) do
            assert.equal(offered, scorch.shell(([[cd %s && bash -c '. %s/share/bash-completion/completions/scorch
                COMP_WORDS=(%s/bin/scorch %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _scorch
                printf "%%s\n" "${COMPREPLY[@]}"']]):format(folder, prefix, prefix, words)))
        end
    end)

    it("leaves no file behind when it is uninstalled, and takes no other", function()
        local other = scorch.write(prefix .. "/bin/other", "")
        scorch.shell(("make -s uninstall DESTDIR=%s PREFIX=/moved"):format(stage))
        assert.equal(other .. "\n", scorch.shell(("find %s ! -type d"):format(stage)))
    end)
end)

describe("the Debian package", function()
    it("depends on what is linked, and on the versions of the libraries that are loaded late", function()
        local folder = scorch.folder()
        scorch.shell(("DPKG_DEB_COMPRESSOR_TYPE=none tools/install/package %s %s"):format(build, folder))
        local depends = " " .. scorch.shell(("dpkg-deb --field %s/*.deb Depends"):format(folder)):gsub("[,\n]", " ")
        assert.matches(" libsdl2-2.0-0 (>=", depends, 1, true)
        local late = 0
        for name, version in scorch.read(built):gmatch("%z(lib%l+)%.so%.(%d+)%f[%z]") do
            if name:match("^libav") or name:match("^libsw") or name == "libassimp" or name == "libzip" then
                assert.matches(" " .. name .. version .. " ", depends, 1, true)
                late = late + 1
            end
        end
        assert.equal(7, late)
    end)
end)

-- describe.lua PROGRAM FOLDER: writes the man page and the shells' completions, from what the program's --help says.
local here = arg[0]:match("^(.-)[^/]*$")
package.path = here .. "../?.lua;" .. package.path
local host = require("host")
local join = require("bindings.text").join

local program, folder = ...

---@class Option
---@field name string
---@field value string What it takes, such as "FILE.png"; or "".
---@field meaning string

---@class Command
---@field name string "" for playing a game.
---@field arguments string
---@field meaning string
---@field options Option[]

local CHOICES = { ["--dialect"] = "strict classic" }

local function ask(arguments)
    return host.shell(host.quote(program) .. " " .. arguments)
end

---@return Option[]
local function options_in(help)
    local options = {}
    for name, value, meaning in help:gmatch("\n  (%-%-%S+) (%S*) +([^\n]+)") do
        options[#options + 1] = { name = name, value = value, meaning = meaning }
    end
    return options
end

local help = ask("--help")
local play = { name = "", options = options_in(help) }
local subcommands = {}
for name, arguments, meaning in help:gmatch("\n +scorch (%l+) (.-)  +([^\n]+)") do
    subcommands[#subcommands + 1] = { name = name, arguments = arguments, meaning = meaning,
        options = options_in(ask(name .. " --help")) }
end

local function name_of(item)
    return item.name
end

---@param option Option
---@return "file"|"folder"|"choice"|"number"|nil
local function kind_of(option)
    local value = option.value
    return value:match("^FILE") and "file" or value == "DIR" and "folder" or CHOICES[option.name] and "choice"
        or value ~= "" and "number" or nil
end

local fields = { VERSION = ask("--version"):match("[%d.]+") }

local function roff(text)
    return (text:gsub("%-", "\\-"):gsub("Ö", "\\(:O"):gsub("'", "\\(aq"))
end

local function man_option(option)
    return (".TP\n\\fB%s\\fR \\fI%s\\fR\n%s."):format(roff(option.name), option.value, roff(option.meaning))
end

fields.MAN_OPTIONS = join(play.options, "\n", man_option)
fields.MAN_SYNOPSES = join(subcommands, "\n", function(command)
    return (".br\n.B scorch %s\n%s"):format(command.name, roff(command.arguments))
end)
fields.MAN_COMMANDS = join(subcommands, "\n", function(command)
    local options = join(command.options, "", function(option) return "\n" .. man_option(option) end)
    return (".SS scorch %s\n%s.%s"):format(command.name, roff(command.meaning), options)
end)

local function bash_values(command)
    return join(command.options, "", function(option)
        local words = ("-W '%s'"):format(CHOICES[option.name] or "")
        local way = ({ file = "-f", folder = "-d", choice = words, number = words })[kind_of(option)]
        return way and ("    %s) way=(%s) ;;\n"):format(option.name, way)
    end)
end

fields.BASH_COMMANDS = join(subcommands, " ", name_of)
fields.BASH_VALUES = bash_values(play) .. join(subcommands, "", bash_values)
fields.BASH_OPTIONS = join(subcommands, "", function(command)
    return ("    %s) options='%s' ;;\n"):format(command.name, join(command.options, " ", name_of))
end) .. ("    *) options='%s' ;;"):format(join(play.options, " ", name_of))

local function zsh_options(command)
    return join(command.options, "", function(option)
        local kind = kind_of(option)
        local way = ({ file = "_files", folder = "_files -/", choice = ("(%s)"):format(CHOICES[option.name]) })[kind]
        return (' \\\n        "%s[%s]%s"'):format(option.name, option.meaning,
            kind and (":%s:%s"):format(option.value, way or " ") or "")
    end)
end

fields.ZSH_COMMANDS = join(subcommands, " ", function(command)
    return ('"%s:%s"'):format(command.name, command.meaning)
end)
fields.ZSH_OPTIONS = zsh_options(play)
fields.ZSH_CASES = join(subcommands, "\n", function(command)
    return ("%s)\n    _arguments '*:file:_files'%s\n    ;;"):format(command.name, zsh_options(command))
end)

local function fish_options(command, condition)
    return join(command.options, "", function(option)
        local way = ({ file = " -r", folder = " -x -a '(__fish_complete_directories)'", number = " -x",
            choice = (" -x -a '%s'"):format(CHOICES[option.name]) })[kind_of(option)]
        return ("complete -c scorch -n '%s' -l %s%s -d \"%s\"\n"):format(condition, option.name:sub(3), way or "",
            option.meaning)
    end)
end

fields.FISH = fish_options(play, "not __fish_seen_subcommand_from " .. fields.BASH_COMMANDS)
    .. join(subcommands, "", function(command)
        return ('complete -c scorch -n __fish_use_subcommand -a %s -d "%s"\n'):format(command.name, command.meaning)
            .. fish_options(command, "__fish_seen_subcommand_from " .. command.name)
    end)

for _, name in ipairs({ "scorch.1", "scorch.bash", "scorch.zsh", "scorch.fish" }) do
    host.write(folder .. "/" .. name, (host.read(here .. name .. ".in"):gsub("@([%u_]+)@", fields)))
end

-- describe.lua PROGRAM FOLDER: writes the man page and the shells' completions, from what the program's --help says.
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
    local pipe = assert(io.popen(("'%s' %s"):format(program:gsub("'", [['\'']]), arguments)))
    local answer = pipe:read("*a")
    pipe:close()
    return assert(answer ~= "" and answer, "No answer to " .. arguments)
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

-- What `describe` gives for each item, with `separator` between.
local function each(items, separator, describe)
    local parts = {}
    for _, item in ipairs(items) do
        parts[#parts + 1] = describe(item)
    end
    return table.concat(parts, separator)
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

fields.MAN_OPTIONS = each(play.options, "\n", man_option)
fields.MAN_SYNOPSES = each(subcommands, "\n", function(command)
    return (".br\n.B scorch %s\n%s"):format(command.name, roff(command.arguments))
end)
fields.MAN_COMMANDS = each(subcommands, "\n", function(command)
    local options = each(command.options, "", function(option) return "\n" .. man_option(option) end)
    return (".SS scorch %s\n%s.%s"):format(command.name, roff(command.meaning), options)
end)

local function bash_values(command)
    return each(command.options, "", function(option)
        local words = ("-W '%s'"):format(CHOICES[option.name] or "")
        local way = ({ file = "-f", folder = "-d", choice = words, number = words })[kind_of(option)]
        return way and ("    %s) way=(%s) ;;\n"):format(option.name, way)
    end)
end

fields.BASH_COMMANDS = each(subcommands, " ", name_of)
fields.BASH_VALUES = bash_values(play) .. each(subcommands, "", bash_values)
fields.BASH_OPTIONS = each(subcommands, "", function(command)
    return ("    %s) options='%s' ;;\n"):format(command.name, each(command.options, " ", name_of))
end) .. ("    *) options='%s' ;;"):format(each(play.options, " ", name_of))

local function zsh_options(command)
    return each(command.options, "", function(option)
        local kind = kind_of(option)
        local way = ({ file = "_files", folder = "_files -/", choice = ("(%s)"):format(CHOICES[option.name]) })[kind]
        return (' \\\n        "%s[%s]%s"'):format(option.name, option.meaning,
            kind and (":%s:%s"):format(option.value, way or " ") or "")
    end)
end

fields.ZSH_COMMANDS = each(subcommands, " ", function(command)
    return ('"%s:%s"'):format(command.name, command.meaning)
end)
fields.ZSH_OPTIONS = zsh_options(play)
fields.ZSH_CASES = each(subcommands, "\n", function(command)
    return ("%s)\n    _arguments '*:file:_files'%s\n    ;;"):format(command.name, zsh_options(command))
end)

local function fish_options(command, condition)
    return each(command.options, "", function(option)
        local way = ({ file = " -r", folder = " -x -a '(__fish_complete_directories)'", number = " -x",
            choice = (" -x -a '%s'"):format(CHOICES[option.name]) })[kind_of(option)]
        return ("complete -c scorch -n '%s' -l %s%s -d \"%s\"\n"):format(condition, option.name:sub(3), way or "",
            option.meaning)
    end)
end

fields.FISH = fish_options(play, "not __fish_seen_subcommand_from " .. fields.BASH_COMMANDS)
    .. each(subcommands, "", function(command)
        return ('complete -c scorch -n __fish_use_subcommand -a %s -d "%s"\n'):format(command.name, command.meaning)
            .. fish_options(command, "__fish_seen_subcommand_from " .. command.name)
    end)

for _, name in ipairs({ "scorch.1", "scorch.bash", "scorch.zsh", "scorch.fish" }) do
    local template = assert(io.open(arg[0]:match(".*/") .. name .. ".in")):read("*a")
    local file = assert(io.open(folder .. "/" .. name, "w"))
    assert(file:write((template:gsub("@([%u_]+)@", fields))))
    assert(file:close())
end

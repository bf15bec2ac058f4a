#!/usr/bin/env luajit
-- Runs the program that $SCORCH names as a kernel without Landlock would.
local ffi = require("ffi")
ffi.cdef([[
    void *seccomp_init(uint32_t action);
    int seccomp_rule_add(void *filter, uint32_t action, int call, unsigned count, ...);
    int seccomp_syscall_resolve_name(const char *name);
    int seccomp_load(void *filter);
    int execvp(const char *program, const char **words);
]])
local ALLOW, NO_SUCH_CALL = 0x7FFF0000, 0x00050000 + 38
local seccomp = ffi.load("libseccomp.so.2")
local filter, call = seccomp.seccomp_init(ALLOW), seccomp.seccomp_syscall_resolve_name("landlock_create_ruleset")
assert(seccomp.seccomp_rule_add(filter, NO_SUCH_CALL, call, 0) == 0 and seccomp.seccomp_load(filter) == 0)
local words = ffi.new("const char *[?]", #arg + 2)
local program = os.getenv("SCORCH")
words[0] = program
for index, word in ipairs(arg) do
    words[index] = word
end
ffi.C.execvp(words[0], words)
error("could not run the program")

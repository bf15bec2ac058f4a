// Takes the chance out of LuaJIT, so that `pairs` visits the same keys in the same order in each run.
#pragma once

// For the next Lua state that this thread makes. States that live at the same time need different numbers.
void repeatable_set_thread(int number);

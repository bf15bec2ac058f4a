// Compiled code squares by multiplying, but LuaJIT's interpreter calls pow, which takes ten times as long. Nearly every
// power in a game is a square, so the linker sends those calls here.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
double __wrap_pow(double base, double exponent);
double __real_pow(double base, double exponent);

double __wrap_pow(double base, double exponent) {
    return exponent == 2 ? base * base : __real_pow(base, exponent);
}
// NOLINTEND(bugprone-reserved-identifier)

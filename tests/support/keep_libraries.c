// Linked into the sanitized program. What a graphics driver keeps in its globals would count as leaked once it had been
// unloaded.
int dlclose(void *library);
int dlclose(void *library) {
    (void)library;
    return 0;
}

// Memory that libraries keep until the process ends. PhysicsFS 3.0 never frees the 128 bytes with which it reads an
// archive in memory. A file of these could not be read from inside the sandbox.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer looks for this name.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\nleak:libphysfs\n";
}
// NOLINTEND(bugprone-reserved-identifier)

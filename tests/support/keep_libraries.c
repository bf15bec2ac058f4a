// Linked into the sanitized program. What a graphics driver keeps in its globals would count as leaked once it had been
// unloaded.
int dlclose(void *library);
int dlclose(void *library) {
    (void)library;
    return 0;
}

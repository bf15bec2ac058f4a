// SDL's events are for the main thread alone, so this looks into Xlib's queue, which any thread may do.
#include "platform/watchdog.h"

#include <SDL_syswm.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "platform/libraries.h"
#include "platform/thread.h"

static const double SECONDS_A_LOOK = 0.5;

static struct {
    Thread *thread;
    Monitor *monitor;
    bool is_stopping;
    atomic_bool is_fed;
    Display *display;
    Window window;
    Atom close_request;
    __typeof__(XCheckIfEvent) *search_queue;
} dog;

// Takes nothing from the queue.
static Bool note_close(Display *display, XEvent *event, XPointer is_closing) {
    (void)display;
    bool asks = event->type == ClientMessage && (Atom)event->xclient.data.l[0] == dog.close_request;
    *(bool *)is_closing |= event->xany.window == dog.window && (asks || event->type == DestroyNotify);
    return False;
}

static void keep_watch(void *unused) {
    (void)unused;
    HOLD(dog.monitor);
    bool is_closing = false;
    for (int hungry_looks = 0; !dog.is_stopping && !is_closing; monitor_wait(dog.monitor, SECONDS_A_LOOK)) {
        hungry_looks = atomic_exchange(&dog.is_fed, false) ? 0 : hungry_looks + 1;
        if (hungry_looks > 2) {
            dog.search_queue(dog.display, &(XEvent){0}, note_close, (XPointer)&is_closing);
        }
        if (is_closing) {
            kill(getpid(), SIGTERM);
        }
    }
}

void watchdog_start(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    void *xlib =
        SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11 ? libraries_load("libX11.so.6") : NULL;
    if (xlib) {
        __typeof__(XInternAtom) *find_atom = libraries_find(xlib, "XInternAtom");
        dog.display = info.info.x11.display;
        dog.window = info.info.x11.window;
        dog.close_request = find_atom(dog.display, "WM_DELETE_WINDOW", False);
        dog.search_queue = libraries_find(xlib, "XCheckIfEvent");
        dog.monitor = monitor_create();
        dog.thread = thread_start("watchdog", keep_watch, NULL);
    }
}

void watchdog_stop(void) {
    if (dog.thread) {
        monitor_enter(dog.monitor);
        dog.is_stopping = true;
        monitor_wake_all(dog.monitor);
        monitor_leave(dog.monitor);
        thread_join(dog.thread);
        monitor_destroy(dog.monitor);
    }
    dog = (__typeof__(dog)){0};
}

void watchdog_feed(void) {
    atomic_store_explicit(&dog.is_fed, true, memory_order_relaxed);
}

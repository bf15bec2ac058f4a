// Each request brings a socket of its own for the reply, so that any thread may send one at any time.
#include "platform/sandbox/keeper.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/failure.h"
#include "platform/sandbox/errands.h"

typedef struct {
    ErrandKind kind;
    int flags;
    char paths[2 * PATH_MAX]; // Two, each with a zero byte after it.
} Request;

typedef union {
    struct cmsghdr header;
    char room[CMSG_SPACE(sizeof(int))];
} Enclosure;

static int channel;

// A negative descriptor is none.
static bool send_with(int socket, void *data, size_t size, int descriptor) {
    Enclosure enclosure = {.room = {0}};
    struct msghdr message = {.msg_iov = &(struct iovec){data, size}, .msg_iovlen = 1};
    if (descriptor >= 0) {
        enclosure.header = (struct cmsghdr){CMSG_LEN(sizeof descriptor), SOL_SOCKET, SCM_RIGHTS};
        memcpy(enclosure.room + CMSG_LEN(0), &descriptor, sizeof descriptor);
        message.msg_control = &enclosure;
        message.msg_controllen = sizeof enclosure;
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &message, MSG_NOSIGNAL)) > 0;
}

static bool receive_with(int socket, void *data, size_t size, int *descriptor) {
    Enclosure enclosure = {.room = {0}};
    struct msghdr message = {.msg_iov = &(struct iovec){data, size},
                             .msg_iovlen = 1,
                             .msg_control = &enclosure,
                             .msg_controllen = sizeof enclosure};
    bool received = TEMP_FAILURE_RETRY(recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) > 0;
    *descriptor = -1;
    if (received && enclosure.header.cmsg_type == SCM_RIGHTS) {
        memcpy(descriptor, enclosure.room + CMSG_LEN(0), sizeof *descriptor);
    }
    return received;
}

static bool serve_one(SandboxSetup setup) {
    Request request = {0};
    int reply = -1;
    // The last two bytes stay zero, whatever is sent.
    if (!receive_with(channel, &request, sizeof request - 2, &reply)) {
        return false;
    }
    Errand errand = {request.kind, request.paths, strchr(request.paths, '\0') + 1, request.flags};
    int result = errand_run(errand, setup), cause = result < 0 ? errno : 0;
    int opened = errand.kind == ERRAND_OPEN || errand.kind == ERRAND_CONNECT ? result : -1;
    send_with(reply, &cause, sizeof cause, opened);
    close(opened);
    close(reply);
    return true;
}

// The game may still have to save. A browser would inherit a signal that was simply ignored.
static void let_pass(int signal_number) {
    (void)signal_number;
}

bool keeper_start(SandboxSetup setup) {
    int ends[2];
    pid_t keeper = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (keeper < 0) {
        return fail("The sandbox could not be started: %s.", strerror(errno));
    }
    channel = ends[keeper == 0];
    close(ends[keeper != 0]);
    if (keeper == 0) {
        prctl(PR_SET_NAME, "scorch-keeper");
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigaction(SIGINT, &(struct sigaction){.sa_handler = let_pass}, NULL);
        sigaction(SIGTERM, &(struct sigaction){.sa_handler = let_pass}, NULL);
        while (serve_one(setup)) {
        }
        _exit(0);
    }
    return true;
}

int keeper_send(Errand errand) {
    Request request = {errand.kind, errand.flags, ""};
    int length = snprintf(request.paths, sizeof request.paths, "%s%c%s", errand.path, '\0',
                          errand.other_path ? errand.other_path : "");
    int reply[2], cause = EACCES, opened = -1;
    if (length < (int)sizeof request.paths - 2 && socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, reply) == 0) {
        send_with(channel, &request, offsetof(Request, paths) + length, reply[1]);
        close(reply[1]);
        receive_with(reply[0], &cause, sizeof cause, &opened);
        close(reply[0]);
    }
    errno = cause;
    return cause != 0 ? -1 : opened >= 0 ? opened : 0;
}

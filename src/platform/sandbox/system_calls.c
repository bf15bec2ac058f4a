// Two filters, of which the stricter answer counts. One allows a list of calls, and says of any other that the kernel
// has no such thing, which libraries are ready to hear. The other refuses some uses of those that are listed.
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/netlink.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/sandbox/kernel.h"

// Landlock does not watch over a file's mode, owner, times or attributes, so the calls that change them are not here.
// Names that this processor lacks are passed over.
static const char ALWAYS[] =
    // Files.
    "read readv pread64 preadv write writev pwrite64 pwritev open openat close close_range lseek _llseek dup dup2 dup3 "
    "fcntl fcntl64 ioctl flock fsync fdatasync ftruncate ftruncate64 fallocate fadvise64 fadvise64_64 readahead stat "
    "stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64 access faccessat "
    "faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename "
    "renameat renameat2 umask pipe pipe2 memfd_create "
    // Waiting.
    "poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait eventfd2 timerfd_create timerfd_settime timerfd_settime64 futex futex_time64 nanosleep "
    "clock_nanosleep clock_nanosleep_time64 pause sched_yield restart_syscall "
    // Sockets that are already open.
    "sendto sendmsg sendmmsg send recvfrom recvmsg recv bind shutdown getsockname getpeername getsockopt setsockopt "
    // Memory.
    "brk mmap mmap2 munmap mremap mprotect pkey_mprotect madvise msync mincore mlock munlock membarrier cacheflush "
    "get_mempolicy "
    // Threads, and the copy that tries a model.
    "clone exit exit_group wait4 waitid set_tid_address set_robust_list set_tls rseq arch_prctl prctl kcmp "
    "sched_getaffinity sched_setaffinity sched_getparam sched_getscheduler sched_setscheduler sched_get_priority_max "
    "sched_get_priority_min getpriority setpriority "
    // Signals and timers.
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigtimedwait rt_sigpending sigaltstack alarm setitimer "
    "timer_create timer_settime timer_settime64 timer_delete "
    // Questions.
    "getpid getppid gettid getpgrp getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32 getresuid "
    "getresgid getgroups getrandom getrlimit ugetrlimit getrusage getcpu times time gettimeofday clock_gettime "
    "clock_gettime64 clock_getres uname sysinfo"
#ifdef __SANITIZE_ADDRESS__
    // The leak check stops the threads as a debugger would.
    " ptrace"
#endif
    ;

// X11 and ALSA share memory in the old way.
static const char WITH_DEVICES[] = "shmget shmat shmdt shmctl semget semop semtimedop semctl";
static const char WITH_NETWORK[] = "connect listen accept accept4";

static void allow_all(scmp_filter_ctx filter, const char *list) {
    for (char *left = strdupa(list), *name; (name = strsep(&left, " "));) {
        int number = seccomp_syscall_resolve_name(name);
        if (number >= 0) {
            seccomp_rule_add(filter, SCMP_ACT_ALLOW, number, 0);
        }
    }
}

// The kernel looks at only the low half of these arguments, and so must we.
#define HAS(argument, mask, value) SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value)
#define IS(argument, value) HAS(argument, UINT32_MAX, value)

static void allow(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition) {
    seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 1, condition);
}

static void refuse(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition) {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), call, 1, condition);
}

static void list_allowed(scmp_filter_ctx filter, SandboxSetup setup) {
    enum { SOCKET_KIND = 0xF };
    allow_all(filter, ALWAYS);
    allow(filter, SCMP_SYS(kill), IS(0, getpid()));
    allow(filter, SCMP_SYS(tgkill), IS(0, getpid()));
    allow(filter, SCMP_SYS(prlimit64), IS(0, 0));
    // These two kinds can never be turned to another address.
    allow(filter, SCMP_SYS(socketpair), HAS(1, SOCKET_KIND, SOCK_STREAM));
    allow(filter, SCMP_SYS(socketpair), HAS(1, SOCKET_KIND, SOCK_SEQPACKET));
    if (setup.has_devices) {
        allow_all(filter, WITH_DEVICES);
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(socket), 2, IS(0, AF_NETLINK), IS(2, NETLINK_KOBJECT_UEVENT));
    }
    if (setup.has_network) {
        allow_all(filter, WITH_NETWORK);
        allow(filter, SCMP_SYS(socket), IS(0, AF_INET));
        allow(filter, SCMP_SYS(socket), IS(0, AF_INET6));
    }
}

static void list_refused(scmp_filter_ctx filter, SandboxSetup setup) {
    (void)setup;
    // Typing into the terminal, and having signals sent to another process.
    static const unsigned REQUESTS[] = {TIOCSTI, TIOCLINUX, FIOSETOWN, SIOCSPGRP};
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        refuse(filter, SCMP_SYS(ioctl), IS(1, REQUESTS[i]));
    }
    static const int FCNTLS[] = {SCMP_SYS(fcntl), SCMP_SYS(fcntl64)};
    for (size_t i = 0; i < COUNT_OF(FCNTLS); i++) {
        refuse(filter, FCNTLS[i], IS(1, F_SETOWN));
        refuse(filter, FCNTLS[i], IS(1, F_SETOWN_EX));
    }
    // Landlock asks no right to write for a file that is emptied as it is opened, and none at all for the odd mode 3.
    static const int OPENS[][2] = {{SCMP_SYS(open), 1}, {SCMP_SYS(openat), 2}};
    for (size_t i = 0; i < COUNT_OF(OPENS); i++) {
        refuse(filter, OPENS[i][0], HAS(OPENS[i][1], O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
        refuse(filter, OPENS[i][0], HAS(OPENS[i][1], O_ACCMODE, O_ACCMODE));
    }
    refuse(filter, SCMP_SYS(clone), HAS(0, CLONE_NEWUSER, CLONE_NEWUSER));
}

static bool load(uint32_t otherwise, void (*list)(scmp_filter_ctx, SandboxSetup), SandboxSetup setup) {
    scmp_filter_ctx filter = seccomp_init(otherwise);
    // Older kernels would slow a filtered process down, to guard it from its own speculation.
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_SSB, true);
    list(filter, setup);
    bool loaded = seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}

// Root keeps only its way with the modes of files, which Landlock has the last word on.
static void drop_capabilities(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    syscall(SYS_capget, &header, held);
    __u32 kept = held[0].effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, (struct __user_cap_data_struct[_LINUX_CAPABILITY_U32S_3]){{kept, kept, 0}});
}

bool kernel_restrict_system_calls(SandboxSetup setup) {
    drop_capabilities();
    return load(SCMP_ACT_ALLOW, list_refused, setup) && load(SCMP_ACT_ERRNO(ENOSYS), list_allowed, setup);
}

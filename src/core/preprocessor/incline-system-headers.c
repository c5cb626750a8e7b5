#include "incline-system-headers.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = sizeof "condition_variable" - 1 };

/* In the order of strcmp(). */
/* clang-format off */
static const char *const names[] = {
    "aio.h", "algorithm", "alloca.h", "any", "ar.h", "arpa/inet.h", "array", "assert.h", "atomic",
    "barrier", "bit", "bitset", "byteswap.h", "cassert", "cctype", "cerrno", "cfenv", "cfloat", "charconv",
    "chrono", "cinttypes", "climits", "clocale", "cmath", "codecvt", "compare", "complex", "complex.h",
    "concepts", "condition_variable", "conio.h", "coroutine", "cpio.h", "cpuid.h", "crypt.h", "csetjmp",
    "csignal", "cstdarg", "cstddef", "cstdint", "cstdio", "cstdlib", "cstring", "ctime", "ctype.h",
    "cuchar", "cwchar", "cwctype", "deque", "direct.h", "dirent.h", "dlfcn.h", "elf.h", "endian.h", "err.h",
    "errno.h", "error.h", "exception", "execinfo.h", "execution", "expected", "fcntl.h", "features.h",
    "fenv.h", "filesystem", "float.h", "fmtmsg.h", "fnmatch.h", "format", "forward_list", "fstream",
    "fts.h", "ftw.h", "functional", "future", "generator", "getopt.h", "glob.h", "grp.h", "iconv.h",
    "ifaddrs.h", "immintrin.h", "initializer_list", "intrin.h", "inttypes.h", "io.h", "iomanip", "ios",
    "iosfwd", "iostream", "iso646.h", "istream", "iterator", "langinfo.h", "latch", "libgen.h", "libintl.h",
    "limits", "limits.h", "link.h", "list", "locale", "locale.h", "malloc.h", "map", "math.h", "memory",
    "memory.h", "memory_resource", "mntent.h", "monetary.h", "mqueue.h", "mutex", "ndbm.h",
    "net/ethernet.h", "net/if.h", "net/route.h", "netdb.h", "netinet/in.h", "netinet/ip.h", "netinet/tcp.h",
    "netinet/udp.h", "new", "nl_types.h", "numbers", "numeric", "obstack.h", "optional", "ostream",
    "paths.h", "poll.h", "print", "process.h", "pthread.h", "pty.h", "pwd.h", "queue", "random", "ranges",
    "ratio", "regex", "regex.h", "resolv.h", "sched.h", "search.h", "semaphore", "semaphore.h", "set",
    "setjmp.h", "shadow.h", "share.h", "shared_mutex", "signal.h", "source_location", "span", "spawn.h",
    "sstream", "stack", "stacktrace", "stdalign.h", "stdarg.h", "stdatomic.h", "stdbit.h", "stdbool.h",
    "stdckdint.h", "stddef.h", "stdexcept", "stdint.h", "stdio.h", "stdlib.h", "stdnoreturn.h",
    "stop_token", "streambuf", "string", "string.h", "string_view", "strings.h", "sys/auxv.h",
    "sys/cdefs.h", "sys/epoll.h", "sys/errno.h", "sys/event.h", "sys/eventfd.h", "sys/fcntl.h",
    "sys/file.h", "sys/inotify.h", "sys/ioctl.h", "sys/ipc.h", "sys/mman.h", "sys/mount.h", "sys/msg.h",
    "sys/param.h", "sys/poll.h", "sys/prctl.h", "sys/ptrace.h", "sys/queue.h", "sys/random.h",
    "sys/resource.h", "sys/select.h", "sys/sem.h", "sys/shm.h", "sys/signal.h", "sys/socket.h",
    "sys/stat.h", "sys/statfs.h", "sys/statvfs.h", "sys/syscall.h", "sys/sysctl.h", "sys/sysinfo.h",
    "sys/sysmacros.h", "sys/time.h", "sys/timeb.h", "sys/times.h", "sys/types.h", "sys/uio.h", "sys/un.h",
    "sys/user.h", "sys/utsname.h", "sys/vfs.h", "sys/wait.h", "sys/xattr.h", "syscall.h", "sysexits.h",
    "syslog.h", "system_error", "tar.h", "tchar.h", "termios.h", "tgmath.h", "thread", "threads.h",
    "time.h", "tuple", "type_traits", "typeindex", "typeinfo", "uchar.h", "ucontext.h", "ulimit.h",
    "unistd.h", "unordered_map", "unordered_set", "unwind.h", "utility", "utime.h", "utmp.h", "utmpx.h",
    "valarray", "values.h", "variant", "vector", "version", "wait.h", "wchar.h", "wctype.h", "windows.h",
    "winsock.h", "winsock2.h", "wordexp.h", "ws2tcpip.h", "zlib.h",
};
/* clang-format on */

static int compare_name(const void *name, const void *entry) {
  return strcmp(name, *(const char *const *)entry);
}

gboolean incline_is_system_header(const char *name) {
  return strlen(name) <= LONGEST_NAME &&
         bsearch(name, names, G_N_ELEMENTS(names), sizeof names[0], compare_name) != NULL;
}

#include "runtime/graph/trace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/message.h"

typedef struct sink {
    const char *path;
    int descriptor;
    bool has_failed;
} sink;

static void give_up(sink *to, int error)
{
    if (!to->has_failed)
        fprintf(stderr,
                "dagblas: DAGBLAS_TRACE: cannot write \"%s\": %s; the trace is incomplete\n",
                to->path, strerror(error));
    to->has_failed = true;
}

/* Returns 0 or an errno value. */
static int write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* Two of the errors come with a signal, which on the program's own thread would end the process. */
static ssize_t write_to_sink(void *cookie, const char *bytes, size_t size)
{
    sink *to = cookie;
    if (to->has_failed)
        return (ssize_t)size;
    sigset_t fatal, before;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    const int error = write_all(to->descriptor, bytes, size);
    if (error != 0)
        give_up(to, error);
    while ((error == EPIPE || error == EFBIG) &&
           sigtimedwait(&fatal, NULL, &(struct timespec){0}) > 0)
        continue;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return (ssize_t)size;
}

/* A network file system may tell of an error only now. */
static int close_sink(void *cookie)
{
    sink *to = cookie;
    if (close(to->descriptor) != 0)
        give_up(to, errno);
    return 0;
}

dagblas_status dgb_trace_file_open(const char *path, FILE **file)
{
    static sink only;
    only = (sink){path, open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), false};
    if (only.descriptor < 0)
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT, "DAGBLAS_TRACE: cannot write \"%s\": %s", path,
                        strerror(errno));
    *file = fopencookie(&only, "w",
                        (cookie_io_functions_t){.write = write_to_sink, .close = close_sink});
    if (*file)
        return DAGBLAS_SUCCESS;
    close(only.descriptor);
    return DGB_FAIL_NO_MEMORY();
}

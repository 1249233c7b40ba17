#include "runtime/starpu/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "kernels/gateway.h"

static int file = -1;

static int open_file(void)
{
    char folder[PATH_MAX / 2], host[HOST_NAME_MAX + 1] = "", path[PATH_MAX];
    if (!dgb_kernels()->cache_folder(folder, sizeof folder))
        return -1;
    gethostname(host, sizeof host - 1);
    snprintf(path, sizeof path, "%s/seats-%s.lock", folder, host);
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

bool dgb_take_seat(const dgb_bus_address *gpu, int seats)
{
    if (file < 0)
        file = open_file();
    if (file < 0 || seats > DGB_MOST_SEATS)
        return true;
    const off_t place = (off_t)gpu->domain << 16 | gpu->bus << 8 | gpu->device << 3 | gpu->function;
    for (int i = 0; i < seats; i++) {
        struct flock seat = {.l_type = F_WRLCK, .l_start = place * DGB_MOST_SEATS + i, .l_len = 1};
        if (fcntl(file, F_SETLK, &seat) == 0 || (errno != EAGAIN && errno != EACCES))
            return true;
    }
    return false;
}

void dgb_leave_seats(void)
{
    if (file >= 0)
        close(file);
    file = -1;
}

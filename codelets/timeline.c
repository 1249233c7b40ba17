#include "codelets/timeline.h"

#include "common/clock.h"

enum {
    TRACKS_PER_WORKER = 1 + DGB_DIRECTIONS,
    FIRST_HOST_TRACK = DGB_MOST_WORKERS * TRACKS_PER_WORKER,
    HOST_TRACKS = 256
};

static struct {
    pthread_mutex_t lock;
    _Atomic(FILE *) file;
    double origin;
    double track_end[FIRST_HOST_TRACK + HOST_TRACKS];
} timeline = {.lock = PTHREAD_MUTEX_INITIALIZER};

int dgb_task_track(int worker)
{
    return worker * TRACKS_PER_WORKER;
}

int dgb_copy_track(int worker, dgb_direction direction)
{
    return dgb_task_track(worker) + 1 + (int)direction;
}

int dgb_host_track(int thread)
{
    return FIRST_HOST_TRACK + thread % HOST_TRACKS;
}

/* A device's name may hold anything, and need not be UTF-8. */
static void write_escaped(FILE *file, const char *text)
{
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            fprintf(file, "\\u%04x", *c);
        else
            fputc(*c, file);
    }
}

static void name_track(FILE *file, int track, const char *owner, const char *role)
{
    fprintf(file, ",\n{\"ph\":\"M\",\"name\":\"thread_name\",\"pid\":1,\"tid\":%d,", track + 1);
    fprintf(file, "\"args\":{\"name\":\"%s ", owner);
    write_escaped(file, role);
    fputs("\"}}", file);
}

void dgb_timeline_open(FILE *file)
{
    fputs("[{\"ph\":\"M\",\"name\":\"process_name\",\"pid\":1,\"args\":{\"name\":\"dagblas\"}}",
          file);
    for (int i = 0; i < dgb_worker_count; i++) {
        const dagblas_worker_info *info = &dgb_workers[i].info;
        name_track(file, dgb_task_track(i), info->name, info->device);
        if (i != DGB_CPU) {
            name_track(file, dgb_copy_track(i, DGB_UPLOAD), info->name, "uploads");
            name_track(file, dgb_copy_track(i, DGB_DOWNLOAD), info->name, "downloads");
        }
    }
    for (int track = 0; track < FIRST_HOST_TRACK + HOST_TRACKS; track++)
        timeline.track_end[track] = 0;
    fflush(file);
    timeline.origin = dgb_now();
    timeline.file = file;
}

void dgb_timeline_close(void)
{
    pthread_mutex_lock(&timeline.lock);
    FILE *file = atomic_exchange(&timeline.file, NULL);
    if (file) {
        fputs("\n]\n", file);
        fclose(file);
    }
    pthread_mutex_unlock(&timeline.lock);
}

void dgb_timeline_forget(void)
{
    timeline.file = NULL;
    pthread_mutex_init(&timeline.lock, NULL);
}

bool dgb_timeline_is_open(void)
{
    return timeline.file != NULL;
}

static long long nanoseconds_at(double time)
{
    return (long long)((time - timeline.origin) * 1e9);
}

/* With three decimals and a point, whatever the program's locale. */
static void write_thousandths(FILE *file, const char *key, long long thousandths)
{
    fprintf(file, "\"%s\":%lld.%03lld", key, thousandths / 1000, thousandths % 1000);
}

void dgb_timeline_add(int track, const char *name, double start, double amount, const char *unit,
                      const char *details)
{
    if (!dgb_timeline_is_open())
        return;
    pthread_mutex_lock(&timeline.lock);
    FILE *file = timeline.file;
    if (file) {
        if (track >= FIRST_HOST_TRACK && timeline.track_end[track] == 0)
            name_track(file, track, "host", "tasks");
        const double begin = start > timeline.track_end[track] ? start : timeline.track_end[track];
        const double end = timeline.track_end[track] = dgb_now();
        fprintf(file, ",\n{\"ph\":\"X\",\"name\":\"%s\",\"pid\":1,\"tid\":%d,", name, track + 1);
        write_thousandths(file, "ts", nanoseconds_at(begin));
        fputc(',', file);
        write_thousandths(file, "dur", nanoseconds_at(end) - nanoseconds_at(begin));
        fprintf(file, ",\"args\":{%s", details);
        write_thousandths(file, unit, end > begin ? (long long)(amount / (end - begin) * 1e-6) : 0);
        fputs("}}", file);
        /* Nothing stays buffered for a forked child to write again, or for a crash to lose. */
        fflush(file);
    }
    pthread_mutex_unlock(&timeline.lock);
}

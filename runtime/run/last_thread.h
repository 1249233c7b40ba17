/* A process whose main calls pthread_exit ends with its last thread. The threads of the host's BLAS
 * and of the drivers never end, so the library ends the process as the program's last thread would
 * have. It looks out for that only while no thread that has called it is alive. */
#ifndef DGB_RUNTIME_RUN_LAST_THREAD_H
#define DGB_RUNTIME_RUN_LAST_THREAD_H

/* Once for each of the program's threads that calls the library. The lock must be free. */
void dgb_count_calling_thread(void);

/* For a forked child, which has only the thread that forked. */
void dgb_calling_threads_forget(void);

#endif

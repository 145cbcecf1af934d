// Sets one process's wall clock ahead by AHEAD_S.
#include <pthread.h>
#include <semaphore.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// The kernel keeps the true time, so each wait for a deadline would last AHEAD_S too long.
static timespec true_time(const timespec* deadline) {
  return {deadline->tv_sec - AHEAD_S, deadline->tv_nsec};
}

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const int status = syscall(SYS_clock_gettime, clock, time);
  if (status == 0 && clock == CLOCK_REALTIME) time->tv_sec += AHEAD_S;
  return status;
}

extern "C" int pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex,
                                      const timespec* deadline) {
  // A condition does not tell which clock it uses, but no machine has been up for thirty years.
  if (deadline->tv_sec < 1'000'000'000)
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, deadline);
  const timespec due = true_time(deadline);
  return pthread_cond_clockwait(condition, mutex, CLOCK_REALTIME, &due);
}

extern "C" int pthread_mutex_timedlock(pthread_mutex_t* mutex, const timespec* deadline) noexcept {
  const timespec due = true_time(deadline);
  return pthread_mutex_clocklock(mutex, CLOCK_REALTIME, &due);
}

extern "C" int sem_timedwait(sem_t* semaphore, const timespec* deadline) {
  const timespec due = true_time(deadline);
  return sem_clockwait(semaphore, CLOCK_REALTIME, &due);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_OPEN_FOLDERS 8
#define MOST_PATIENCE 16

char *
bl_program_path (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
bl_replace_process (const char *program, const char *argument)
{
  execl (program, program, argument, NULL);
}

char *
bl_real_path (const char *path)
{
  return realpath (path, NULL);
}

int
bl_lock_folder (const char *folder)
{
  int lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;
  close (lock);
  return -1;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  return g_remove (path);
}

void
bl_remove_folder (const char *folder)
{
  nftw (folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

int
bl_open_memory_file (const char *name)
{
  return memfd_create (name, MFD_CLOEXEC);
}

gboolean
bl_memory_contains (gconstpointer data, gsize size, gconstpointer part, gsize part_size)
{
  return size > 0 && memmem (data, size, part, part_size) != NULL;
}

/* Returns the child's status. */
static int
run_in_child (void (*function) (gpointer data), gpointer data, guint seconds, guint patience)
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      sigset_t none;

      /* Its crash is no news for the user, or for this program's handlers. */
      for (int number = 1; number < NSIG; number++)
        signal (number, SIG_DFL);
      sigemptyset (&none);
      sigprocmask (SIG_SETMASK, &none, NULL);
      alarm (patience);
      dup2 (open ("/dev/null", O_WRONLY), STDERR_FILENO);
      setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
      setrlimit (RLIMIT_CPU, &(struct rlimit){ seconds, seconds });
      function (data);
      _exit (0);
    }
  while (child > 0 && waitpid (child, &status, 0) < 0 && errno == EINTR)
    continue;
  return status;
}

/* A child inherits the locks that other threads held, and would wait for one for ever. That is no fault of
 * the function's, and nor is a busy computer, so it gets more tries and more time. */
gboolean
bl_survives_in_child (void (*function) (gpointer data), gpointer data, guint seconds)
{
  for (guint patience = seconds * 2; patience <= seconds * MOST_PATIENCE; patience *= 2)
    {
      int status = run_in_child (function, data, seconds, patience);

      if (!WIFSIGNALED (status) || WTERMSIG (status) != SIGALRM)
        return status == 0;
    }
  return FALSE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/system.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_OPEN_FOLDERS 8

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

gboolean
bl_memory_contains (gconstpointer data, gsize size, gconstpointer part, gsize part_size)
{
  return size > 0 && memmem (data, size, part, part_size) != NULL;
}

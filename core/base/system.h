/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The few calls that depend on the operating system and that GLib does not wrap. Those that fail set errno.
 */
#pragma once

#include <glib.h>

/* Returns the absolute path of the running program, with links followed, or NULL. */
char *bl_program_path (void);

/* Replaces this process with another program. `argument` may be NULL. Returns only if that fails. */
void bl_replace_process (const char *program, const char *argument);

/* Returns the absolute path of an existing file, with every link followed, or NULL. */
char *bl_real_path (const char *path);

/* Takes an exclusive lock without waiting, which the system releases if the process dies. Returns a
 * descriptor to pass to g_close(), or -1. */
int bl_lock_folder (const char *folder);

/* Removes a folder and all that is in it, without following links. It stops at the first failure. */
void bl_remove_folder (const char *folder);

/* Makes an empty file that is only in memory. Returns a descriptor to pass to g_close(), or -1. */
int bl_open_memory_file (const char *name);

/* Returns whether `part` occurs in `data`. Both may hold null bytes. */
gboolean bl_memory_contains (gconstpointer data, gsize size, gconstpointer part, gsize part_size);

/* Calls the function in a copy of this process, and returns FALSE if it crashes there, or computes for longer
 * than `seconds`. The copy has no other threads, so the function must take no lock but malloc()'s. */
gboolean bl_survives_in_child (void (*function) (gpointer data), gpointer data, guint seconds);

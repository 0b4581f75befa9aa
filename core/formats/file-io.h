/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads, writes and finds files, with errors that name the file as the user did. */
#pragma once

#include <gio/gio.h>

#define BL_FILE_HEAD_SIZE 16384
#define BL_FILE_PERMISSION_BITS 0777

GBytes *bl_file_read (const char *path, GError **error);

/* Reads enough of the file's start to recognise its format. */
GBytes *bl_file_read_head (const char *path, GError **error);

/* Reports an errno from reading the file, and returns FALSE. */
gboolean bl_file_fail (const char *path, int number, GError **error);

/* Whatever happens, the file afterwards is either the old one or the new one. It keeps its permissions, a
 * symbolic link to it stays a link, and a read-only file is refused. For a path that the user gave, call
 * bl_write_file() instead. */
gboolean bl_file_replace (const char *path, GBytes *contents, GError **error);

/* Finds the file that `referrer` names as `reference`, which may have been written on Windows or macOS: with
 * backslashes, in another letter case, or with its accents composed another way. It can be a file URL. */
char *bl_file_find (const char *referrer, const char *reference, GError **error);

/* Returns the absolute path with every symbolic link followed. The file need not exist. */
char *bl_file_resolve (const char *path);

/* Returns the folder that the file is really in, which is what paths inside the file are relative to. */
char *bl_file_real_folder (const char *path);

/* Returns `path` relative to `folder`. */
char *bl_file_relative_path (const char *path, const char *folder);

/* Returns whether both exist and are the same file, through any links. */
gboolean bl_file_is_same (const char *path, const char *other);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of an export, held in memory until all of them are known to be good. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name; /* in the export's folder; unused for a target that writes one file */
  GBytes *contents;
  gboolean is_template;
} BlOutputFile;

/* An array of BlOutputFile. */
typedef GArray BlOutput;

BlOutput *bl_output_new (void);

/* Takes a reference to the contents. */
void bl_output_add (BlOutput *output, const char *name, GBytes *contents);

/* Adds a file that belongs to the user once it is there, and is never replaced. The target must write a
 * folder. */
void bl_output_add_template (BlOutput *output, const char *name, GBytes *contents);

/* Letter case does not count, as on a FAT disk. */
gboolean bl_output_has (const BlOutput *output, const char *name);

/* Makes the folders if need be. If any file cannot be written, none is. It replaces whatever has one of their
 * names, so an export goes through bl_target_write(). */
gboolean bl_output_write_folder (const BlOutput *files, const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlOutput, g_array_unref)

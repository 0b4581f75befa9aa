/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checksums of the files that exports have put in a folder. The names of those files are ours to choose,
 * so only this tells them from a user's own, and from ones that the user has edited since. */
#pragma once

#include <glib.h>

typedef struct BlExportRecord BlExportRecord;

/* Returns an empty record if there is no such file. */
BlExportRecord *bl_export_record_load (const char *path);
void bl_export_record_free (BlExportRecord *record);

gboolean bl_export_record_is_empty (BlExportRecord *record);
gboolean bl_export_record_has (BlExportRecord *record, const char *name);
gboolean bl_export_record_matches (BlExportRecord *record, const char *name, GBytes *contents);

void bl_export_record_set (BlExportRecord *record, const char *name, GBytes *contents);
void bl_export_record_remove (BlExportRecord *record, const char *name);
GBytes *bl_export_record_to_text (BlExportRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlExportRecord, bl_export_record_free)

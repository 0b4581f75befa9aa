/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an import put in a project, so that the next one can tell the user's changes from the source's. */
#pragma once

#include "core/base/shared.h"

/* A part whose name starts with BL_RECORD_ID holds an id in the project instead of checksums. */
#define BL_RECORD_ID "id of "
#define BL_RECORD_TILESET "tileset"

typedef struct
{
  BlShared shared;
  char *source;      /* the absolute path of the map or the picture */
  GPtrArray *inputs; /* the paths of the other files that it needed: tilesets, templates and pictures */
  GTree *parts;      /* from the name of a part to a GArray of its guint32 checksums */
} BlImportRecord;

/* A record is filled once, and never copied or changed after that. */
BlImportRecord *bl_import_record_new (const char *source);

/* Returns a record with the source and the inputs of another, and no parts. */
BlImportRecord *bl_import_record_new_like (const BlImportRecord *other);

/* Returns a record like another, with its parts too, to be changed before it is shared. */
BlImportRecord *bl_import_record_copy (const BlImportRecord *other);

/* `paths` is NULL-terminated. The source among them is left out. */
void bl_import_record_add_inputs (BlImportRecord *record, const char *const *paths);

/* Adds a part, and returns its empty list of checksums to be filled. */
GArray *bl_import_record_add (BlImportRecord *record, const char *part);

/* Adds a part with a copy of these checksums, and returns the copy. */
GArray *bl_import_record_put (BlImportRecord *record, const char *part, const GArray *checksums);

/* Returns a part's checksums, or NULL if the import made no such part or `record` is NULL. */
const GArray *bl_import_record_find (const BlImportRecord *record, const char *part);

/* Returns a copy of the record in which 0 stands for the id of a tileset that has been removed. */
BlImportRecord *bl_import_record_without_tileset (const BlImportRecord *record, guint id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlImportRecord, bl_shared_unref)

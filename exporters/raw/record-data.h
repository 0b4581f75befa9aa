/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The data of varying size that follows a file's records: the text, points and properties that their offsets
 * lead to. */
#pragma once

#include "exporters/raw/raw.h"

typedef struct
{
  BlRaw *raw;
  BlRawFile *file;
  guint32 start; /* in the file */
} BlRecordData;

BlRecordData bl_record_data_new (BlRaw *raw, guint32 start);
void bl_record_data_clear (BlRecordData *data);
void bl_record_data_append_to (const BlRecordData *data, BlRawFile *file);

/* Returns the offset in the file of whatever is put next. */
guint32 bl_record_data_offset (const BlRecordData *data);

/* Returns the text's offset. */
guint32 bl_record_data_put_text (const BlRecordData *data, const char *text);

/* Appends properties, and gives their offset. Fails, with the end of a sentence, for a number that does not
 * fit in a long. */
gboolean bl_record_data_put_properties (const BlRecordData *data, const BlProperties *properties,
                                        guint32 *offset, GError **error);

/* Appends properties, and returns their offset. A number that does not fit in a long is written as text. */
guint32 bl_record_data_put_any_properties (const BlRecordData *data, const BlProperties *properties);

/* Returns the name's number in `store`. A new name also becomes a constant that starts with `kind`. */
guint16 bl_raw_number_name (BlRaw *raw, BlByteStore *store, const char *kind, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlRecordData, bl_record_data_clear)

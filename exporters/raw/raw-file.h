/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One file of a raw export, as it grows, before it is written as binary or as source. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name;
  GByteArray *bytes;
  gboolean is_big_endian;
  gboolean needs_chip_memory;
  int alignment;            /* in bytes, of its symbol in source */
  gboolean is_third_party;  /* in another program's format, so never written as source */
  gboolean has_no_constant; /* of its size. The include files of a layout never change */
  GPtrArray *comments;      /* one for each instruction of a copper list; otherwise empty */
} BlRawFile;

/* Takes ownership of `name`. */
BlRawFile *bl_raw_file_new (char *name, gboolean is_big_endian);
void bl_raw_file_free (BlRawFile *file);

void bl_raw_file_put (BlRawFile *file, guint32 value, int bytes);
void bl_raw_file_put_words (BlRawFile *file, const guint16 *words, gsize count);

/* Pads to a whole word, since a 68000 cannot read one at an odd address. */
void bl_raw_file_align (BlRawFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlRawFile, bl_raw_file_free)

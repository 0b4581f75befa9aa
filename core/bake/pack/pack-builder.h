/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pack's three sections as they grow. They are in the host's byte order, and the builder remembers where
 * the numbers are, so that it can also write them in a machine's. */
#pragma once

#include "core/engine/pack/pack.h"
#include "core/model/project/machine.h"

/* Speeds are in 65536ths of a pixel a frame. */
#define BL_FIXED_ONE 65536

typedef struct
{
  GByteArray *tables;
  GArray *grids; /* guint16 */
  GByteArray *graphics;
  GArray *numbers; /* where `tables` has numbers of more than a byte */
} BlPackBuilder;

/* The tables start with a header that is blank but for its magic number. */
void bl_pack_builder_init (BlPackBuilder *builder);
void bl_pack_builder_clear (BlPackBuilder *builder);

/* Appends to the tables, and returns the offset. Each record is `wide_bytes` of 32-bit fields and then 16-bit
 * ones. */
guint bl_pack_builder_add_records (BlPackBuilder *builder, gconstpointer records, guint count, gsize size,
                                   gsize wide_bytes);
guint bl_pack_builder_add_bytes (BlPackBuilder *builder, const guint8 *bytes, guint count);

guint bl_pack_builder_add_words (BlPackBuilder *builder, const guint16 *words, guint count);

/* Appends a ring of BlPackStep records. Without `values`, each step's value is its number. A step of
 * BL_HELD_FRAMES leads to itself. */
guint bl_pack_builder_add_steps (BlPackBuilder *builder, const guint16 *durations, const guint16 *values,
                                 guint count);

/* Pads the graphics to a real-mode paragraph, and returns their size. */
guint32 bl_pack_builder_align_graphics (BlPackBuilder *builder);

/* Appends records of words to the grids, and returns their offset in bytes. */
guint32 bl_pack_builder_add_grid_records (BlPackBuilder *builder, gconstpointer records, gsize size);

/* Appends zero words to the grids, and returns their offset in bytes. */
guint32 bl_pack_builder_add_grid (BlPackBuilder *builder, gsize words);

/* These pointers last until their section next grows. */
BlPackHeader *bl_pack_builder_header (const BlPackBuilder *builder);
guint16 *bl_pack_builder_grid (const BlPackBuilder *builder, guint32 offset);

/* Puts the sections' sizes in the header, and points `pack` at them. */
void bl_pack_builder_finish (BlPackBuilder *builder, BlPack *pack);

GBytes *bl_pack_builder_to_bytes (const BlPackBuilder *builder, const BlHardware *hardware);

/* Stores a 32-bit number as the grids hold one: as two words, the high one first. */
static inline void
bl_pack_set_pair (guint16 *pair, guint32 value)
{
  pair[0] = value >> 16;
  pair[1] = value & 0xffff;
}

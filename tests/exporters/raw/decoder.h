/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a raw export as docs/raw.md describes it, with none of the exporter's code. */
#pragma once

#include "exporters/output.h"
#include "tests/support/picture.h"

typedef struct
{
  const BlOutput *files;
  const char *flags; /* such as "pixels=planar mask=repeated" */
  gboolean is_dos;
  int levels_skipped; /* before the one that bl_decoder_level() draws */
} BlDecoder;

GBytes *bl_decoder_file (const BlDecoder *decoder, const char *format, ...) G_GNUC_PRINTF (2, 3);
int bl_decoder_constant (const BlDecoder *decoder, const char *format, ...) G_GNUC_PRINTF (2, 3);
guint32 bl_decoder_number (const BlDecoder *decoder, GBytes *file, gsize offset, int bytes);
guint32 bl_decoder_colour (const BlDecoder *decoder, int entry);
guint32 bl_decoder_colour_in (const BlDecoder *decoder, const char *name, int entry);

/* The same, as the first level's copper list sets it. */
guint32 bl_decoder_list_colour (const BlDecoder *decoder, int entry);

/* Returns a cell's value from a file that has one for each cell. */
guint bl_decoder_cell (const BlDecoder *decoder, GBytes *file, int column, int row, int columns, int rows);

/* Draws a level at a frame of its animations, with every playfield at the top left. With `close`, it
 * draws only the close terrain. */
BlTestPicture *bl_decoder_level (const BlDecoder *decoder, guint frame, gboolean close);

/* The picture is transparent outside the Bob's mask. */
BlTestPicture *bl_decoder_bob (const BlDecoder *decoder, guint number);

typedef struct
{
  GArray *samples; /* int, from -128 to 127 */
  guint rate;
  guint period;
  guint priority;
} BlDecodedEffect;

BlDecodedEffect bl_decoder_effect (const BlDecoder *decoder, guint number);

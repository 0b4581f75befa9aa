/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The colours of one playfield that share registers down the screen, as register-sharing.c has found them. */
#pragma once

#include "core/bake/colours/colour-lines.h"
#include "core/bake/pack/pack-builder.h"

typedef struct
{
  BlColourLines lines;
  guint8 *registers;                 /* for each of their spans */
  BlColour shown[BL_SOURCE_COLOURS]; /* for each colour in use */
  GArray *records;                   /* BlPackColourReload */
  guint most_in_view;
  int wrap_row;
  gboolean sets_border; /* register 0 is among those that are reloaded */
} BlColourReloads;

void bl_colour_reloads_free (BlColourReloads *reloads);

/* Returns the register that shows a colour in use on that line, or -1 if none does. */
int bl_colour_reloads_find_register (const BlColourReloads *reloads, int colour, int y);

/* Puts BlPackColourReload records into the order that a pack has them in. */
void bl_sort_colour_reloads (GArray *records);

/* Exchanges two registers, neither of which is 0. */
void bl_colour_reloads_swap (BlColourReloads *reloads, int a, int b);

/* Returns the offset of a BlPackColourReloads. */
guint bl_colour_reloads_add_to_pack (const BlColourReloads *reloads, BlPackBuilder *builder);

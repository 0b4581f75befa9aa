/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each colour one of a bank of colour registers, and merges colours if there are too few registers. */
#pragma once

#include "core/bake/colours/colour-use.h"

typedef struct
{
  int first;
  int count;
  gboolean has_halves; /* see half-brite.h */
} BlRegisterBank;

typedef struct
{
  guint8 registers[BL_SOURCE_COLOURS]; /* a colour that is not in use gets a free one, or the nearest */
  BlColour colours[BL_MAX_COLOURS];    /* of each register of the bank */
  int wanted;                          /* how many registers the colours would need */
  int given;
  gboolean loses_colours;
} BlColourMap;

/* Returns as few bitplanes as the colours need, up to `most`. */
int bl_colour_depth_needed (const BlColourUse *use, int most);

/* Fails only if the colours that change cannot each have a register. */
gboolean bl_colour_map_init (BlColourMap *map, const BlColourUse *use, BlRegisterBank bank, GError **error);

/* Exchanges all that two registers hold. */
void bl_colour_map_swap (BlColourMap *map, int a, int b);

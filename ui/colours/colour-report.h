/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the machine makes of the current level's colours. It is a copy, since the preview's bake comes and
 * goes.
 */
#pragma once

#include "core/bake/bake.h"
#include "core/bake/colours/colour-merges.h"
#include "core/canvas/shown-colours.h"
#include "core/edit/objects/id-set.h"

#define BL_MAX_COLOUR_BANKS 2

typedef struct
{
  char *heading;
  char *overprotection; /* or NULL */
  BlColour shown[BL_BACKDROP + 1];
} BlReportedBank;

typedef struct
{
  BlPalette palette; /* as it was baked */
  BlColour backdrop;
  GArray *rows; /* BlColourMerge: each bank's merges, then its protected entries, each "into" itself */
  guint merge_count;
  GStrv advice; /* the bake's, on how the level could keep more colours */
  int bank_count;
  int actor_bank;
  BlIds *sprite_ids; /* of the objects that are hardware sprites, which merge no colours */
  int playfield_banks[BL_SHOWN_PLAYFIELDS]; /* -1 for one that is not drawn */
  BlReportedBank banks[BL_MAX_COLOUR_BANKS];
} BlColourReport;

BlColourReport *bl_colour_report_new (const BlBake *bake);
void bl_colour_report_free (BlColourReport *report);

/* Returns the index of a colour's row, or -1. */
int bl_colour_report_find_row (const BlColourReport *report, int bank, int colour);

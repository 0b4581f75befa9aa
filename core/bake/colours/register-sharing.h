/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives groups of colours their registers, such that two on one register have no line in common, and finds a
 * time for each reload. */
#pragma once

#include "core/bake/colours/colour-groups.h"
#include "core/bake/colours/colour-map.h"
#include "core/bake/colours/reload-time.h"
#include "core/engine/pack/pack-colour-reloads.h"

/* These stand for a register's colour, beside the source colours that have one to themselves. */
#define BL_REGISTER_SHARED (-1)
#define BL_REGISTER_WITHHELD (-2)

typedef struct
{
  const BlColourLines *lines;
  const BlReloadTime *time;
  BlRegisterBank bank;
  int owners[BL_MAX_COLOURS]; /* of each register */
  guint most_reloads;
  guint most_in_view;
} BlSharingRules;

typedef struct
{
  const BlSharingRules *rules;
  GArray *runs;                       /* the lines of each group */
  guint first[BL_SOURCE_COLOURS + 1]; /* where each leader's start */

  /* These are the results of a success. */
  guint8 *registers;                    /* for each span */
  BlColour top_colours[BL_MAX_COLOURS]; /* of each register that is not withheld */
  GArray *reloads;                      /* BlPackColourReload, sorted */
  guint most_in_view;

  /* And these of a failure. */
  int *crowded_above;  /* for each line and the end, how many lines above it are crowded */
  gboolean lacks_time; /* if not, it lacks registers */
  int register_count;  /* that are not withheld */
  int most_colours;    /* on any line */
} BlRegisterSharing;

void bl_register_sharing_init (BlRegisterSharing *sharing, const BlSharingRules *rules);
void bl_register_sharing_clear (BlRegisterSharing *sharing);

gboolean bl_register_sharing_try (BlRegisterSharing *sharing, const BlColourGroups *groups);

/* A BlMergeGain for a sharing that has failed. */
double bl_register_sharing_find_gain (int a, int b, gconstpointer data);

/* Returns the longest stretch of crowded lines. */
BlLineSpan bl_register_sharing_find_crowd (const BlRegisterSharing *sharing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlRegisterSharing, bl_register_sharing_clear)

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges colours into groups, one at a time. Each colour in use has a leader, which the machine shows for it.
 * To begin with that is the colour itself. */
#pragma once

#include "core/bake/colours/colour-use.h"

#define BL_NO_LEADER (-1)

typedef struct
{
  const BlColourUse *use;
  double weights[BL_SOURCE_COLOURS];
  int leaders[BL_SOURCE_COLOURS];
  int leader_count;
  int extremes[2];                       /* the darkest and the lightest colour in use, or BL_NO_LEADER */
  gboolean must_lead[BL_SOURCE_COLOURS]; /* others may follow these, but they follow none */
} BlColourGroups;

/* Returns how much of what is wrong a merge of two leaders would mend, from 0 to 1. */
typedef double (*BlMergeGain) (int a, int b, gconstpointer data);

void bl_colour_groups_init (BlColourGroups *groups, const BlColourUse *use);

/* Keeps the darkest and the lightest colour for as long as others can be merged, if the registers allow. */
void bl_colour_groups_keep_extremes (BlColourGroups *groups, int registers);

/* Merges entries that the machine shows alike, unless they are locked, reserved or must lead. Returns how
 * many leaders that saves. */
int bl_colour_groups_join_equals (BlColourGroups *groups);

/* Merges the colour whose loss shows least, for what it gains, into another. Without `gain` all merges gain
 * the same. Returns the distance between the two, or -1 if none can be merged. */
int bl_colour_groups_merge (BlColourGroups *groups, BlMergeGain gain, gconstpointer data);

/* Returns whether a colour would look better with that leader than with its own, and may have it. */
gboolean bl_colour_groups_prefers (const BlColourGroups *groups, int colour, int leader);

/* Returns the leader whose colour is nearest. */
int bl_colour_groups_find_nearest (const BlColourGroups *groups, int colour);

static inline gboolean
bl_colour_groups_is_leader (const BlColourGroups *groups, int colour)
{
  return groups->leaders[colour] == colour;
}

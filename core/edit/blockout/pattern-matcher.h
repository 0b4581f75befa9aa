/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the rules whose patterns fit a cell of a blockout. Each pattern, as it is or mirrored, has a bit, and
 * each place has a mask of those bits for each material, so 64 patterns are tried at once. */
#pragma once

#include "core/model/blockout/auto-tiler.h"

typedef struct
{
  guint rule;  /* as it was added */
  guint flips; /* BlFlip */
} BlPatternVariant;

typedef struct BlPatternMatcher BlPatternMatcher;

/* The tileset has the materials. There is room for `most_rules`. */
BlPatternMatcher *bl_pattern_matcher_new (const BlTileset *tileset, guint most_rules);
void bl_pattern_matcher_free (BlPatternMatcher *matcher);

/* Adds the rule's pattern, and then each mirror of it that the rule allows. Returns those of the rule's flips
 * that leave the pattern as it is, which get no variant. */
guint bl_pattern_matcher_add (BlPatternMatcher *matcher, const BlAutoRule *rule, guint number);

/* Reads the cells that are needed to match anywhere in the area. */
void bl_pattern_matcher_read (BlPatternMatcher *matcher, const BlGrid *blockout, BlRect area);

/* Returns the first variant that fits a cell of that area, or NULL. The search starts behind `after`, unless
 * that is NULL. */
const BlPatternVariant *bl_pattern_matcher_find (const BlPatternMatcher *matcher, BlPoint cell,
                                                 const BlPatternVariant *after);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the user which colours were merged, where, and what to do about it. */
#pragma once

#include "core/bake/colours/colour-merges.h"

/* Gives a warning for each bank that has too few registers. A card has no cells to point at. */
void bl_colour_plan_warn (const BlColourPlan *colour_plan, gboolean is_card, BlTask *task);

/* Returns whether any warning is one of those about a level, for which the Colours panel has more. */
gboolean bl_has_merge_warning (const char *const *warnings);

/* Returns a sentence such as "Entry 7 (#88dd22) becomes entry 3 (#22bb66) in 120 pixels". */
char *bl_colour_merge_describe (const BlColourMerge *merge);

/* Returns NULL unless the bank merges locked colours, as it must if they outnumber its registers. */
char *bl_colour_plan_describe_overprotection (const BlColourPlan *colour_plan, int bank);

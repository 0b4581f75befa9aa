/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The colours that one bank of registers must show, and how many pixels of each. */
#pragma once

#include "core/bake/tiles/flatten.h"
#include "core/engine/base/glyph.h"

/* Colours that are no entry of the project's palette come after those that are. */
#define BL_BACKDROP BL_MAX_COLOURS
#define BL_BORDER_BLACK (BL_BACKDROP + 1)
#define BL_FIRST_INK (BL_BORDER_BLACK + 1)
#define BL_SOURCE_COLOURS (BL_FIRST_INK + BL_TEXT_INKS)

/* A pixel of a Bob counts this many times, because an actor is looked at more than the scenery is. */
#define BL_BOB_PIXEL_WEIGHT 16

typedef struct
{
  const BlPalette *palette;
  BlColour colours[BL_SOURCE_COLOURS]; /* as the machine shows them */
  guint64 pixels[BL_SOURCE_COLOURS];
  gboolean changes[BL_SOURCE_COLOURS]; /* by a cycle or a gradient, so that it needs a register to itself */
  gboolean cycles[BL_MAX_COLOURS];     /* it is in a cycle that runs, even one that no pixel shows */
  gboolean is_backdrop_locked;
} BlColourUse;

static inline int
bl_pixel_source_colour (BlPixel pixel)
{
  return pixel & BL_PIXEL_TRANSPARENT ? BL_BACKDROP : pixel & BL_PIXEL_INDEX;
}

static inline int
bl_gradient_source_colour (const BlGradient *gradient)
{
  return gradient->entry == BL_GRADIENT_BACKDROP ? BL_BACKDROP : gradient->entry;
}

static inline gboolean
bl_colour_use_is_locked (const BlColourUse *use, int colour)
{
  return colour < BL_MAX_COLOURS ? (use->palette->flags[colour] & BL_ENTRY_LOCKED) != 0
                                 : colour == BL_BACKDROP && use->is_backdrop_locked;
}

static inline gboolean
bl_colour_use_is_reserved (const BlColourUse *use, int colour)
{
  return colour < BL_MAX_COLOURS && (use->palette->flags[colour] & BL_ENTRY_RESERVED) != 0;
}

void bl_colour_use_init (BlColourUse *use, const BlDisplayPlan *plan);
void bl_colour_use_add_playfield (BlColourUse *use, const BlFlatPlayfield *flat, gboolean shows_backdrop);

/* Adds `weight` to the count of each opaque pixel's palette entry. */
void bl_count_opaque_pixels (guint64 *counts, const BlPixel *pixels, gsize count, guint64 weight);

/* Marks the colours that cycles and gradients change. Call this last, because a cycle that has any of its
 * colours in use needs them all. */
void bl_colour_use_add_changes (BlColourUse *use, const BlDisplayPlan *plan);

/* Returns whether the palette's cycle runs. It must be valid, and overlap neither an earlier cycle nor a
 * gradient of the level. */
gboolean bl_display_plan_runs_cycle (const BlDisplayPlan *plan, int index);

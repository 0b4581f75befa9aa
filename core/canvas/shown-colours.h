/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Colours that a view shows in place of the palette's, such as those that a machine gives each playfield.
 *
 * Make them with bl_shown_colours_new(), change the entries that differ, and hand them to
 * bl_level_view_set_colours() or bl_cache_map_set_colours(). Those keep a reference, and know new colours by
 * the pointer, so make another set rather than change one. No tile is drawn again for new colours. */
#pragma once

#include "core/model/project/project.h"

/* Any further playfields are shown in the colours of the last. */
#define BL_SHOWN_PLAYFIELDS 64

typedef struct
{
  BlShared shared;
  BlColour backdrop;
  BlColour playfields[BL_SHOWN_PLAYFIELDS][BL_MAX_COLOURS]; /* by playfield, then by palette entry */
} BlShownColours;

/* Every playfield starts with the palette's colours. */
BlShownColours *bl_shown_colours_new (const BlPalette *palette, BlColour backdrop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlShownColours, bl_shared_unref)

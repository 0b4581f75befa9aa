/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which palette entry each colour of a tileset's source picture has become. A designer edits, removes and
 * sorts entries, and the next reload must not undo that. */
#pragma once

#include "core/edit/art/art.h"
#include "core/model/project/project.h"

#define BL_MAX_SOURCE_COLOURS 65536 /* any further ones count as new at each reload */

/* This names a pixel and not an entry, so that no edit of the palette has to keep it up to date. */
typedef struct
{
  BlColour colour; /* in the source, when that was last read */
  guint16 x;       /* of a pixel of the unpainted sheet that had the colour */
  guint16 y;
} BlSourceColour;

/* Returns the BlSourceColour list for a tileset that is made from this art, which must still have its own
 * colours. */
GArray *bl_source_colours_new (const BlArt *art);

/* Returns an image of the art's size. A pixel whose colour the tileset's source had before holds the entry
 * that this has become, and the others are transparent. `is_same_file` allows a guess for a tileset that has
 * no list. */
BlImage *bl_source_colours_recall (const BlProject *project, const BlTileset *tileset, const BlArt *art,
                                   gboolean is_same_file);

/* Between these two, the art holds only its new colours, to be merged into the palette. */
void bl_art_leave_out (BlArt *art, const BlImage *recalled);
void bl_art_put_back (BlArt *art, const BlImage *recalled);

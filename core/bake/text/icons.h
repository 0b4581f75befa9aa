/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The glyphs that are no letters: the built-in icons, those made from sprites, and the dialogue box's own. */
#pragma once

#include "core/model/text/game-text.h"

/* Returns a NULL-terminated array. */
const char *const *bl_icon_names (void);

/* Returns FALSE if no built-in icon has that name. */
gboolean bl_icon_find (const char *name, BlGlyph *icon);

/* Shrinks the sprite's standing picture to a glyph, in the nearest inks. Returns FALSE if it has no frames.
 */
gboolean bl_icon_from_sprite (const BlProject *project, const BlSprite *sprite, BlGlyph *icon);

/* `number` is below BL_FIRST_OWN_GLYPH. */
BlGlyph bl_frame_glyph (int number);

/* Returns the mark that says that another page follows. */
BlGlyph bl_more_glyph (void);

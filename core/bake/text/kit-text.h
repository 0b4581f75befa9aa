/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a level what a kit's game needs to make text as it plays: the font, and room for a message. */
#pragma once

#include "core/bake/pack/pack-builder.h"
#include "core/bake/text/text-pages.h"

/* Adds a BlPackKitText, and returns its offset in the tables. Call it after the level's own text, which has
 * first claim on the glyphs. The game's pages take the place of `message`, unless that is the pause. */
guint bl_pack_add_kit_text (BlPackBuilder *builder, BlPackText *text, BlTypesetter *typesetter,
                            const BlLevel *level, guint message, BlBoxSize size);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits to a project's sprites, and the boxing of frames out of a sheet. */
#pragma once

#include "core/model/project/project.h"

#define BL_FIRST_FRAME_MILLISECONDS 120

/* Returns the BlRect boxes that a drag between two pixels of the sheet selects, row by row. They lie on a
 * grid of `size` with the tileset's margin and spacing; a `size` of 0, 0 gives one free box. None is outside
 * the sheet or larger than a frame may be. */
GArray *bl_sheet_boxes (const BlTileset *tileset, BlPoint size, BlPoint from, BlPoint to);

/* Each new frame lasts as long as the one before it. */
void bl_animation_add_frames (BlAnimation *animation, guint tileset_id, const GArray *boxes);

/* Returns the index of the frame that shows so long after the start. The animation must have frames. */
guint bl_animation_frame_at (const BlAnimation *animation, gint64 milliseconds);

/* Returns the first name that the engine knows and the sprite lacks, or else a numbered one. */
char *bl_sprite_suggest_animation (const BlSprite *sprite);

/* Returns a message that says why the sprite cannot be kept as it is, or NULL. */
char *bl_sprite_find_problem (const BlSprite *sprite, const BlProject *project);

/* When masks are switched on, a frame without one gets its own picture as its mask, so that it looks as
 * before. */
void bl_sprite_set_own_masks (BlSprite *sprite, gboolean has_own_masks);

/* Returns the fewest bitplanes that hold the palette indices of the sprite's frames. */
int bl_sprite_count_planes (const BlSprite *sprite, const BlProject *project);

/* Adds a copy with a new id and a name that is free, and returns its index. */
guint bl_project_add_sprite (BlProject *project, const BlSprite *sprite);

/* Returns the id of a new sprite that shows a tile, or 0 if it has no picture that a frame can hold. */
guint bl_project_add_tile_sprite (BlProject *project, const char *name, BlCell cell);

/* Makes the sprite's actors choose by their motion where the animation that they named has been removed. */
void bl_project_forget_missing_animations (BlProject *project, guint index);

/* Takes a reference to `sprite`, which must be an edited copy of the one at `index`, and so have its id.
 * Actors that had the size of their picture get that of the new one, and rules and texts follow new names. */
void bl_project_replace_sprite (BlProject *project, guint index, const BlSprite *sprite);

guint bl_project_count_actors (const BlProject *project, guint sprite_index);

/* The sprite's actors stay, as regions without a picture, unless their type has another. */
void bl_project_remove_sprite (BlProject *project, guint index);

/* These move one in its list, from an index to an index. Only the numbers in exports change with that. */
void bl_project_move_sprite (BlProject *project, guint from, guint to);
void bl_sprite_move_animation (BlSprite *sprite, guint from, guint to);

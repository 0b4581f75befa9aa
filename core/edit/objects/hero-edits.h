/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What it takes to make a level playable in one step. */
#pragma once

#include "core/edit/objects/object-edits.h"

/* Returns all the flags that the hero would meet in those cells. */
guint16 bl_level_get_flags_in (const BlProject *project, const BlLevel *level, BlRect cells);

/* Whether the level has any cell that a platformer can stand on. */
gboolean bl_level_has_ground (const BlProject *project, const BlLevel *level);

/* Makes the lowest row of cells solid. Fails if no tile layer scrolls with the camera. */
gboolean bl_level_add_floor (BlLevel *level);

/* Adds the sprite of a small character that walks and jumps, with its sheet. It takes the palette's nearest
 * colours unless there are free entries. Returns its id, or 0 if the project cannot have another tileset. */
guint bl_project_add_stand_in (BlProject *project);

/* Returns a hero that looks like `actor`. It has the properties of the level's hero, if there is one.
 * Otherwise it gathers speed, jumps by the button and drops through platforms, as far as its type leaves that
 * open. */
BlObject *bl_project_new_hero (const BlProject *project, const BlLevel *level, const BlObject *actor,
                               gboolean is_platformer);

/* Adds a copy of `hero` to the level, in the place of any other, at the free place nearest to `near`: for a
 * platformer, one with ground under it. Returns its id, or 0 if there is no layer for it. */
guint bl_project_add_hero (BlProject *project, guint level_index, const BlObject *hero, BlPoint near);

/* If the hero is faster than the machine's camera, returns the camera's top speed in pixels a second.
 * Otherwise returns 0. */
int bl_hero_outruns_camera (const BlProject *project, const BlObject *hero, BlParameter speed,
                            BlMachine machine);

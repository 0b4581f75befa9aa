/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a project's list of levels, and to a level's size. An edit that fails changes nothing. */
#pragma once

#include "core/model/project/project.h"

/* An anchor says which part of a level stays where it is, on one axis. */
typedef enum
{
  BL_ANCHOR_START,
  BL_ANCHOR_MIDDLE,
  BL_ANCHOR_END,
} BlAnchor;

/* Adds a new project's first level, with one empty tile layer. */
void bl_project_add_first_level (BlProject *project, int width, int height, int cell_width, int cell_height);

/* Returns a name such as "Level 2" that no level has. */
char *bl_project_suggest_level_name (const BlProject *project);

/* Each puts the new level after the one at `index`. An added level has one tile layer, and that level's cell
 * size and backdrop. */
gboolean bl_project_add_level (BlProject *project, guint index, const char *name, int width, int height,
                               GError **error);
gboolean bl_project_duplicate_level (BlProject *project, guint index, GError **error);

/* Like bl_project_add_level(), but the new level has the playfields, layers, gradients and settings of the
 * one at `model`, with no cells or objects. The level's own rules stay behind, since they name what is in it.
 */
gboolean bl_project_add_level_like (BlProject *project, guint index, guint model, const char *name, int width,
                                    int height, GError **error);

/* Exits and rules that name the level follow it. An empty name, or another level's, is refused. */
gboolean bl_project_rename_level (BlProject *project, guint index, const char *name, GError **error);

void bl_project_move_level (BlProject *project, guint from, guint to);

/* The only level stays. Exits that named the level lead to their next level instead; returns how many. */
guint bl_project_remove_level (BlProject *project, guint index);

/* Cells, objects and gradients move with the anchor, and cells that fall outside are lost. A playfield moves
 * by its parallax, to the nearest cell, so that it stays behind the same scenery; not at all where it
 * repeats. */
gboolean bl_project_resize_level (BlProject *project, guint index, int width, int height, BlAnchor across,
                                  BlAnchor down, GError **error);

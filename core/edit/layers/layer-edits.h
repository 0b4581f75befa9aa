/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a level's stack of layers and playfields. Layers are named by their ids, which must exist. An
 * edit that fails changes nothing. */
#pragma once

#include "core/model/project/project.h"

/* Each returns the new layer's id, or 0. It lies just above the layer `id`, in the same playfield; for an
 * `id` of 0 it is at the top. A copy's objects get new ids, and refer to each other as the originals do. */
guint bl_project_add_layer (BlProject *project, guint level_index, guint id, BlLayerKind kind,
                            GError **error);
guint bl_project_duplicate_layer (BlProject *project, guint level_index, guint id, GError **error);

/* Takes a layer, makes its name unique, and puts it in the same place. Returns its id. */
guint bl_level_insert_layer_above (BlLevel *level, guint id, BlLayer *layer);

/* Returns a layer with the same name, id and settings, but no cells or objects, of the level's size. */
BlLayer *bl_layer_copy_empty (const BlLayer *layer, const BlLevel *level);

void bl_level_remove_layer (BlLevel *level, guint id);

/* Moves the layer into a playfield, above `below` of that playfield's other layers, or all if there are
 * fewer. */
void bl_level_move_layer (BlLevel *level, guint id, guint playfield, guint below);

/* A step is one place up (1) or down (-1). From the end of its playfield a layer steps into the next one. */
gboolean bl_level_can_step_layer (const BlLevel *level, guint id, int direction);
void bl_level_step_layer (BlLevel *level, guint id, int direction);

/* Whether the layer below is of the same kind and playfield. */
gboolean bl_level_can_merge_down (const BlLevel *level, guint id);

/* Makes one layer of it and the one below, which looks and plays as the two did, or fails with the cause.
 * Tiles that meet are drawn into a new tileset, whose tiles `new_tiles` counts. */
gboolean bl_project_merge_down (BlProject *project, guint level_index, guint id, guint *new_tiles,
                                GError **error);

/* Splits the layer's playfield, so that the layer is alone in its own and the stack keeps its order. */
gboolean bl_level_isolate_layer (BlLevel *level, guint id, GError **error);

/* The playfield's layers join the one in front, or the one behind if it was foremost. The only playfield
 * stays. */
void bl_level_remove_playfield (BlLevel *level, guint index);

/* Moves a playfield together with its layers. */
void bl_level_move_playfield (BlLevel *level, guint from, guint to);

/* Returns the id of the layer to start painting on: the lowest that takes paint and is not a distant
 * background, or else the lowest of all. Returns 0 if the level has no layers. */
guint bl_level_choose_paint_layer (const BlLevel *level);

/* Returns a message on why the layer's cells cannot be changed, or NULL if they can. `layer` may be NULL. */
const char *bl_layer_why_not_paintable (const BlLayer *layer);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps whole moments of a world, so that a search can go back to any of them and play on differently. The
 * time that this takes does not grow with the level. */
#pragma once

#include "core/engine/game/world.h"

#include <glib.h>

typedef struct BlWorldTree BlWorldTree;

/* Moment 0 is the world as it is now. `memory` is the world's. The world must stay in its pack, and until the
 * tree is freed this thread may play no other. */
BlWorldTree *bl_world_tree_new (BlWorld *world, gpointer memory);
void bl_world_tree_free (BlWorldTree *tree);

/* Returns the new moment's number. They count up. */
guint bl_world_tree_save (BlWorldTree *tree);
void bl_world_tree_restore (BlWorldTree *tree, guint moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlWorldTree, bl_world_tree_free)

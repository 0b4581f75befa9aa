/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds objects without going through their level each time. It reads a level when it is first asked about
 * it, so the levels must neither change nor be freed while it is in use. */
#pragma once

#include "core/model/game/object-pose.h"

typedef struct BlObjectIndex BlObjectIndex;

BlObjectIndex *bl_object_index_new (void);
void bl_object_index_free (BlObjectIndex *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlObjectIndex, bl_object_index_free)

/* In the rest, `index` may be NULL for a single search. */

/* These return the first object with that id or name and give its layer, or return NULL. */
const BlObject *bl_object_index_find (BlObjectIndex *index, const BlLevel *level, guint id,
                                      const BlLayer **layer);
const BlObject *bl_object_index_find_named (BlObjectIndex *index, const BlLevel *level, const char *name,
                                            const BlLayer **layer);

/* Returns whether some object of the level has a property of its own with that name. */
gboolean bl_object_index_has_property (BlObjectIndex *index, const BlLevel *level, const char *name);

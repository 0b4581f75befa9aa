/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files behind objects.h share: a walk over a level's objects that copies only those it changes. */
#pragma once

#include "core/edit/objects/object-edits.h"

typedef struct
{
  guint layer;
  guint index;
} BlObjectIterator;

/* Stays at `slot` if that holds an object, and otherwise goes on to the next that does. */
gboolean bl_object_iterator_seek (const BlLevel *level, BlObjectIterator *slot);

/* The same for the objects of these ids that may be changed. */
gboolean bl_object_iterator_seek_among (const BlLevel *level, BlIds *ids, BlObjectIterator *slot);

const BlObject *bl_object_iterator_get (const BlLevel *level, BlObjectIterator slot);
BlObject *bl_object_iterator_edit (BlLevel *level, BlObjectIterator slot);

gboolean bl_layer_takes_objects (const BlLayer *layer);

/* The object's place is in level pixels. */
BlObject *bl_layer_take_object (BlLayer *layer, BlObject *object, guint id);

void bl_object_shift (BlObject *object, int across, int down);

/* The id of the path that it follows, or 0. */
guint bl_object_path (const BlObject *object);
BlIds *bl_ids_with_paths (const BlLevel *level, BlIds *ids);

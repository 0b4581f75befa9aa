/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An iterator over a level's objects that copies only those it changes, and other helpers of this folder. */
#pragma once

#include "core/edit/objects/object-edits.h"

typedef struct
{
  guint layer;
  guint index;
} BlObjectIterator;

/* Stays where it is if that holds an object, and otherwise goes on to the next. Returns FALSE at the end. */
gboolean bl_object_iterator_seek (const BlLevel *level, BlObjectIterator *iterator);

/* Like bl_object_iterator_seek(), but stops only at objects in `ids` on visible, unlocked layers. */
gboolean bl_object_iterator_seek_among (const BlLevel *level, BlIds *ids, BlObjectIterator *iterator);

const BlObject *bl_object_iterator_get (const BlLevel *level, BlObjectIterator iterator);
BlObject *bl_object_iterator_edit (BlLevel *level, BlObjectIterator iterator);

gboolean bl_layer_takes_objects (const BlLayer *layer);

/* Takes an object that is placed in level pixels, gives it the id, and adds it to the layer. */
BlObject *bl_layer_take_object (BlLayer *layer, BlObject *object, guint id);

void bl_object_shift (BlObject *object, int across, int down);

/* Returns the id of the object that a property names, or 0. */
guint bl_properties_get_reference (const BlProperties *properties, guint index);

/* Like bl_objects_duplicate(), with a BlLayer for each copy. */
BlIds *bl_objects_duplicate_on_layers (BlLevel *level, const GPtrArray *layers, const GPtrArray *copies,
                                       BlPoint by);

/* Returns the ids of all the level's objects. */
BlIds *bl_level_list_object_ids (const BlLevel *level);

/* Returns the id of the path that the object follows, or 0. */
guint bl_object_path (const BlProject *project, const BlObject *object);
BlIds *bl_ids_with_paths (const BlProject *project, const BlLevel *level, BlIds *ids);

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/object.h"

static void
adopt_object (gpointer copy)
{
  BlObject *object = copy;

  object->name = g_strdup (object->name);
  object->type = g_strdup (object->type);
  object->points = g_array_copy (object->points);
  bl_shared_ref (object->properties);
}

static void
clear_object (gpointer part)
{
  BlObject *object = part;

  g_free (object->name);
  g_free (object->type);
  g_array_unref (object->points);
  bl_shared_unref (object->properties);
}

BlObject *
bl_object_new (guint id, BlShape shape)
{
  static const BlSharedClass class = { sizeof (BlObject), adopt_object, clear_object };
  BlObject *object = bl_shared_new (&class);

  object->id = id;
  object->name = g_strdup ("");
  object->type = g_strdup ("");
  object->shape = shape;
  object->points = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  object->visible = TRUE;
  return object;
}

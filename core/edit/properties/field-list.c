/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds a list of fields, and the choices that they offer. */
#include "core/edit/objects/object-geometry.h"
#include "core/edit/properties/fields.h"

#include <glib/gi18n.h>

static void
free_field (gpointer data)
{
  BlField *field = data;

  g_free (field->label);
  g_free (field->value);
  g_free (field->property);
  g_clear_pointer (&field->choices, g_ptr_array_unref);
  g_clear_pointer (&field->values, g_ptr_array_unref);
  g_free (field);
}

GPtrArray *
bl_field_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_field);
}

BlField *
bl_field_add (GPtrArray *fields, int id, const char *label, BlPropertyType type, const char *value)
{
  BlField field = { id, g_strdup (label), NULL, type, g_strdup (value), G_MININT, G_MAXINT };

  g_ptr_array_add (fields, g_memdup2 (&field, sizeof field));
  return fields->pdata[fields->len - 1];
}

BlField *
bl_field_add_number (GPtrArray *fields, int id, const char *label, int value, int least, int most)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  BlField *field = bl_field_add (fields, id, label, BL_PROPERTY_INT, text);

  field->least = least;
  field->most = most;
  return field;
}

BlField *
bl_field_add_switch (GPtrArray *fields, int id, const char *label, gboolean is_on)
{
  return bl_field_add (fields, id, label, BL_PROPERTY_BOOL, is_on ? "true" : "false");
}

BlField *
bl_field_add_property (GPtrArray *fields, const BlProperty *property, const BlLevel *level)
{
  BlField *field = bl_field_add (fields, BL_FIELD_PROPERTY, property->name, property->type, property->value);

  field->property = g_strdup (property->name);
  field->origin = BL_FIELD_IS_REMOVABLE;
  field->is_long = property->type == BL_PROPERTY_STRING
                   && (g_str_has_prefix (property->name, "text") || strchr (property->value, '\n') != NULL);
  if (field->is_long)
    field->explanation = _ ("When it is said, {page} starts a new page and {lives} shows a counter");
  if (property->is_inert)
    field->explanation = _ ("Your own data, from before the game gave this name a meaning");
  if (property->type == BL_PROPERTY_OBJECT && level != NULL)
    bl_field_offer_objects (field, level, FALSE);
  return field;
}

void
bl_field_offer (BlField *field, const char *label, const char *value)
{
  if (field->choices == NULL)
    {
      field->choices = g_ptr_array_new_with_free_func (g_free);
      field->values = g_ptr_array_new_with_free_func (g_free);
    }
  g_ptr_array_add (field->choices, g_strdup (label));
  g_ptr_array_add (field->values, g_strdup (value));
}

void
bl_field_offer_id (BlField *field, const char *label, guint id)
{
  g_autofree char *value = g_strdup_printf ("%u", id);

  bl_field_offer (field, label, value);
}

void
bl_field_offer_sprites (BlField *field, const BlProject *project, const char *none)
{
  bl_field_offer (field, none, "0");
  for (guint i = 0; i < project->sprites->len; i++)
    bl_field_offer_id (field, bl_project_get_sprite (project, i)->name,
                       bl_project_get_sprite (project, i)->id);
}

void
bl_field_offer_objects (BlField *field, const BlLevel *level, gboolean only_paths)
{
  bl_field_offer (field, _ ("None"), "0");
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);

          if (only_paths && object->points->len < 2)
            continue;

          g_autofree char *label = bl_object_describe (object);

          bl_field_offer_id (field, label, object->id);
        }
    }
}

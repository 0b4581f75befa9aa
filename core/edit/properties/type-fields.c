/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An actor type's fields, which are those that a bare object of that type would inherit. */
#include "core/edit/properties/fields.h"

#include <glib/gi18n.h>

/* Returns a project that has the type, which may be a stock one. */
static BlProject *
with_type (const BlProject *project, const BlActorType *type)
{
  if (bl_project_find_type (project, type->name) == type)
    return bl_shared_ref (project);

  BlProject *copy = bl_shared_copy (project);

  g_ptr_array_add (copy->types, bl_shared_ref (type));
  return copy;
}

gboolean
bl_type_has_parameter_named (const BlProject *project, const BlActorType *type, const char *name)
{
  g_autoptr (BlProject) typed = with_type (project, type);

  return bl_object_has_parameter_named (typed, &(BlObject){ .type = type->name }, name);
}

void
bl_type_list_fields (GPtrArray *fields, const BlProject *project, const BlActorType *type)
{
  g_autoptr (BlProject) typed = with_type (project, type);
  g_autoptr (BlObject) object = bl_object_new (0, BL_SHAPE_RECTANGLE);
  gboolean is_stock = bl_project_type_index (project, type->name) < 0;

  bl_set_string (&object->type, type->name);
  bl_field_offer_sprites (
      bl_field_add_number (fields, BL_FIELD_SPRITE, _ ("Sprite"), (int) type->sprite, 0, G_MAXINT), project,
      is_stock ? _ ("As it comes") : _ ("None"));
  bl_object_list_parameters (fields, typed, NULL, object);

  /* A type has these only because it declares them. */
  for (guint i = 0; i < fields->len; i++)
    {
      BlField *field = fields->pdata[i];

      if (field->id >= BL_FIELD_PARAMETER + BL_PARAMETER_VALUE
          && field->id <= BL_FIELD_PARAMETER + BL_PARAMETER_ENTRANCE)
        field->origin = BL_FIELD_IS_REMOVABLE;
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/properties/fields.h"

#include "core/edit/objects/object-geometry.h"

#include <glib/gi18n.h>

static gboolean
is_built_in (BlOwner owner, const BlProject *project, const char *name)
{
  const BlLayer *layer;

  return owner.kind == BL_OWNER_OBJECT
         && bl_object_has_parameter_named (
             project, bl_level_find_object (bl_project_get_level (project, owner.index), owner.id, &layer),
             name);
}

GPtrArray *
bl_owner_list_fields (BlOwner owner, const BlProject *project)
{
  GPtrArray *fields = bl_field_list_new ();
  BlProperties *const *properties = bl_owner_get_properties (owner, project);
  gboolean is_in_level = owner.kind != BL_OWNER_TILE && owner.kind != BL_OWNER_TILESET;

  if (properties == NULL)
    return fields;
  if (owner.kind == BL_OWNER_OBJECT)
    bl_object_list_fields (fields, project, bl_project_get_level (project, owner.index), owner.id);
  for (guint i = 0; i < bl_properties_count (*properties); i++)
    {
      const BlProperty *property = bl_properties_get (*properties, i);

      if (is_built_in (owner, project, property->name))
        continue;

      BlField *field =
          bl_field_add (fields, BL_FIELD_PROPERTY, property->name, property->type, property->value);

      if (property->type == BL_PROPERTY_OBJECT && is_in_level)
        bl_field_offer_objects (field, bl_project_get_level (project, owner.index), FALSE);
    }
  /* A value that names something that is gone is still shown. */
  for (guint i = 0; i < fields->len; i++)
    {
      BlField *field = fields->pdata[i];

      if (field->values != NULL
          && !g_ptr_array_find_with_equal_func (field->values, field->value, g_str_equal, NULL))
        bl_field_offer (field, field->value, field->value);
    }
  return fields;
}

void
bl_owner_set_field (BlOwner owner, BlProject *project, const BlField *field, const char *value)
{
  g_autoptr (GPtrArray) fields = bl_owner_list_fields (owner, project);

  if (field->id == BL_FIELD_PROPERTY && bl_owner_get_properties (owner, project) != NULL)
    {
      bl_properties_set (bl_owner_edit_properties (owner, project), field->label, field->type, value);
      return;
    }
  for (guint i = 0; i < fields->len; i++)
    if (((const BlField *) fields->pdata[i])->id == field->id)
      bl_object_set_field (project, bl_project_edit_level (project, owner.index), owner.id, field->id, value);
}

gboolean
bl_field_is_for_many (const BlField *field)
{
  return field->id != BL_FIELD_X && field->id != BL_FIELD_Y;
}

const char *
bl_owner_why_not_add (BlOwner owner, const BlProject *project, const char *name)
{
  const BlProperties *properties = *bl_owner_get_properties (owner, project);

  if (name[0] == '\0')
    return _ ("The property needs a name");
  if (is_built_in (owner, project, name))
    return _ ("The behaviour has a setting of that name");
  if (bl_properties_find (properties, name) != NULL)
    return _ ("There is a property of that name already");
  return bl_properties_count (properties) >= BL_MAX_PROPERTIES ? _ ("There is no room for another property")
                                                               : NULL;
}

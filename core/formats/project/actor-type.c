/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes actor types. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

void
bl_write_actor_type (BlXmlWriter *out, const BlActorType *type)
{
  bl_xml_open (out, "actor-type");
  bl_write_text (out, "name", type->name);
  bl_xml_put_int_or (out, "sprite", type->sprite, 0);
  bl_write_properties (out, type->properties);
  bl_xml_close (out);
}

gpointer
bl_read_actor_type (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  BlActorType *type = bl_actor_type_new ("");

  bl_read_text (xml, "name", &type->name);
  type->sprite = bl_read_sprite_reference (xml);
  if (project->types->len == BL_MAX_ACTOR_TYPES)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d actor types"), BL_MAX_ACTOR_TYPES);
  if (*type->name == '\0')
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("an actor type has no name"));
  if (bl_project_type_index (project, type->name) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two actor types are called “%s”"), type->name);
  g_ptr_array_add (project->types, type);
  return type;
}

const BlXmlElement bl_actor_type_children[] = {
  BL_PROPERTIES_OF (BlActorType),
  { 0 },
};

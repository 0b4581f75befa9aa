/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/prefabs/piece-links.h"

#include "core/edit/objects/object-iterator.h"
#include "core/edit/rules/rule-links.h"

/* A piece has a property of this name for each object outside that it links to. The value is that one's type.
 */
#define OUTSIDE_PROPERTY "outside-%u"

typedef struct
{
  BlLevel *piece;
  const BlLevel *level;
  BlIds *inside;
} Linker;

void
bl_level_link_object (BlLevel *level, guint object, const char *property, guint to)
{
  BlProperties **properties = &bl_level_edit_object (level, object)->properties;
  g_autofree char *value = g_strdup_printf ("%u", to);

  if (bl_properties_count (*properties) < BL_MAX_PROPERTIES)
    bl_properties_set (properties, property, BL_PROPERTY_OBJECT, value);
}

/* A property hides an object's name of the same spelling, so even a name in a type's rules can be redirected.
 */
static void
bind_argument (const Linker *linker, const BlRuleOwner *owner, const BlArgument *argument)
{
  const BlProperty *property = bl_rule_owner_property (owner, argument->text);
  BlRuleOwner original = *owner;
  const BlLayer *layer;
  double id;

  if (argument->is_quoted || (property == NULL && owner->type == NULL))
    return;
  original.level = linker->level;

  const BlObject *named = bl_rule_owner_read_object (&original, argument, &layer);

  if (named != NULL
      && (bl_ids_has (linker->inside, named->id)
          || (property != NULL && bl_property_to_number (property, &id))))
    bl_level_link_object (linker->piece, owner->object->id, argument->text, named->id);
}

static void
bind_clause (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  const Linker *linker = data;

  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    if (bl_clause_names_object (clause, i))
      bind_argument (linker, owner, &clause->arguments[i]);
}

static void
note_outside_links (const Linker *linker, const BlObject *object)
{
  for (guint i = 0; i < bl_properties_count (object->properties); i++)
    {
      guint id = bl_properties_get_reference (object->properties, i);
      const BlLayer *layer;
      const BlObject *other = id == 0 || bl_ids_has (linker->inside, id)
                                  ? NULL
                                  : bl_level_find_object (linker->level, id, &layer);
      g_autofree char *name = g_strdup_printf (OUTSIDE_PROPERTY, id);

      if (other != NULL)
        bl_properties_set_default (&linker->piece->properties, name, BL_PROPERTY_STRING, other->type);
    }
}

void
bl_piece_bind_links (const BlProject *project, BlLevel *piece, const BlLevel *level)
{
  g_autoptr (BlLevel) before = bl_shared_copy (piece);
  g_autoptr (BlIds) inside = bl_level_list_object_ids (piece);
  Linker linker = { piece, level, inside };

  bl_level_foreach_clause (project, before, bind_clause, &linker);
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (before, &at); at.index++)
    {
      const BlObject *object = bl_object_iterator_get (before, at);

      /* A map may give a path as a plain number. */
      if (bl_object_path (project, object) != 0)
        bl_level_link_object (piece, object->id, bl_parameter_info (BL_PARAMETER_PATH)->property,
                              bl_object_path (project, object));
      note_outside_links (&linker, bl_object_iterator_get (piece, at));
    }
}

static gboolean
is_lost (const Linker *linker, guint id)
{
  if (id == 0 || bl_ids_has (linker->inside, id))
    return FALSE;

  g_autofree char *name = g_strdup_printf (OUTSIDE_PROPERTY, id);
  const BlProperty *type = bl_properties_find (linker->piece->properties, name);
  const BlLayer *layer;
  const BlObject *other = bl_level_find_object (linker->level, id, &layer);

  return type == NULL || other == NULL || !g_str_equal (type->value, other->type)
         || !g_str_equal (linker->piece->name, linker->level->name);
}

/* A switch with no target opens every door. One that has lost its door sends to itself, and opens none. */
static void
send_lost_signal_to_self (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  const Linker *linker = data;

  if (clause->verb != BL_DO_SEND || owner->object == NULL)
    return;

  const BlProperties *properties = owner->object->properties;

  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (g_str_equal (bl_properties_get (properties, i)->name, clause->arguments[1].text)
        && is_lost (linker, bl_properties_get_reference (properties, i)))
      bl_level_link_object (linker->piece, owner->object->id, clause->arguments[1].text, owner->object->id);
}

void
bl_piece_clear_lost_links (const BlProject *project, BlLevel *piece, const BlLevel *level)
{
  g_autoptr (BlLevel) before = bl_shared_copy (piece);
  g_autoptr (BlIds) inside = bl_level_list_object_ids (piece);
  Linker linker = { piece, level, inside };

  bl_level_foreach_clause (project, before, send_lost_signal_to_self, &linker);
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (piece, &at); at.index++)
    for (guint i = 0; i < bl_properties_count (bl_object_iterator_get (piece, at)->properties); i++)
      if (is_lost (&linker, bl_properties_get_reference (bl_object_iterator_get (piece, at)->properties, i)))
        bl_properties_set_value (&bl_object_iterator_edit (piece, at)->properties, i, "0");
}

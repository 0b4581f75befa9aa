/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/properties/subject.h"

#include "core/edit/objects/object-geometry.h"
#include "ui/tilesets/current-tiles.h"

#include <glib/gi18n.h>

#define NUMBER_SUBJECT "subject"
#define NUMBER_TYPE "actor-type" /* the GQuark of its name */

BlOwnerKind
bl_editor_get_subject (BlEditorState *state)
{
  return bl_editor_state_get_number (state, NUMBER_SUBJECT);
}

static const BlObject *
find_object (BlEditorState *state, guint id)
{
  const BlLayer *layer;

  return bl_level_find_object (bl_editor_state_get_level (state), id, &layer);
}

void
bl_editor_set_subject (BlEditorState *state, BlOwnerKind kind)
{
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  const char *type = selected->len == 0 ? "" : find_object (state, g_array_index (selected, guint, 0))->type;

  if (kind == BL_OWNER_TYPE && bl_editor_get_subject (state) == BL_OWNER_OBJECT
      && bl_project_find_type (bl_editor_state_get_project (state), type) != NULL)
    bl_editor_choose_type (state, type);
  bl_editor_state_set_number (state, NUMBER_SUBJECT, kind);
}

static BlOwner
get_type_owner (BlEditorState *state)
{
  return (BlOwner){ BL_OWNER_TYPE, 0, bl_editor_state_get_number (state, NUMBER_TYPE) };
}

const BlActorType *
bl_editor_chosen_type (BlEditorState *state)
{
  return bl_owner_get_type (get_type_owner (state), bl_editor_state_get_project (state));
}

void
bl_editor_choose_type (BlEditorState *state, const char *name)
{
  bl_editor_state_set_number (state, NUMBER_TYPE, (int) bl_owner_of_type (name).id);
  bl_editor_state_set_number (state, NUMBER_SUBJECT, BL_OWNER_TYPE);
}

GArray *
bl_editor_list_owners (BlEditorState *state, BlOwnerKind kind)
{
  const BlProject *project = bl_editor_state_get_project (state);
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  GArray *owners = g_array_new (FALSE, FALSE, sizeof (BlOwner));
  BlOwner owner = { kind, bl_editor_state_get_level_index (state) };
  BlCell tile = bl_editor_chosen_tile (state);

  if (kind == BL_OWNER_TYPE)
    owner = get_type_owner (state);
  else if (kind == BL_OWNER_LAYER)
    owner.id = bl_editor_state_get_layer_id (state);
  else if (kind == BL_OWNER_TILE || kind == BL_OWNER_TILESET)
    owner = (BlOwner){ kind, bl_project_tileset_index (project, tile.tileset), tile.tile };
  for (guint i = 0; kind == BL_OWNER_OBJECT && i < selected->len; i++)
    g_array_append_vals (owners, &(BlOwner){ kind, owner.index, g_array_index (selected, guint, i) }, 1);
  if (kind != BL_OWNER_OBJECT && bl_owner_get_properties (owner, project) != NULL)
    g_array_append_val (owners, owner);
  return owners;
}

char *
bl_editor_describe_owners (BlEditorState *state, const GArray *owners)
{
  const BlProject *project = bl_editor_state_get_project (state);
  guint count = owners->len;

  if (count != 1)
    return count == 0 ? g_strdup ("") : g_strdup_printf (ngettext ("%u object", "%u objects", count), count);

  BlOwner owner = g_array_index (owners, BlOwner, 0);

  switch (owner.kind)
    {
    case BL_OWNER_OBJECT:
      return bl_object_describe (find_object (state, owner.id));
    case BL_OWNER_TYPE:
      return g_strdup (bl_owner_get_type (owner, project)->name);
    case BL_OWNER_LAYER:
      return g_strdup (bl_editor_state_get_layer (state)->name);
    case BL_OWNER_LEVEL:
      return g_strdup (bl_editor_state_get_level (state)->name);
    case BL_OWNER_TILE:
      return g_strdup_printf ("%u", owner.id);
    default:
      return g_strdup (bl_project_get_tileset (project, owner.index)->name);
    }
}

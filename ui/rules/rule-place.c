/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/rule-place.h"

#include "core/edit/objects/object-geometry.h"
#include "ui/objects/object-editing.h"
#include "ui/properties/subject.h"
#include "ui/tilesets/current-tiles.h"

#include <glib/gi18n.h>

#define AIM_KEY "bl-rule-aim"
#define ROW_KEY "bl-rule"

typedef struct
{
  BlRuleOwner owner;
  int line;
} RowRule;

void
bl_editor_aim_at_rule (BlEditorState *state, const BlRulePlace *place)
{
  g_object_set_data_full (G_OBJECT (state), AIM_KEY, g_memdup2 (place, sizeof *place), g_free);
}

BlRulePlace *
bl_editor_take_rule_aim (BlEditorState *state)
{
  return g_object_steal_data (G_OBJECT (state), AIM_KEY);
}

gboolean
bl_editor_aims_at_rule (BlEditorState *state)
{
  return g_object_get_data (G_OBJECT (state), AIM_KEY) != NULL;
}

static void
show_object (BlWindow *window, guint id)
{
  BlEditorState *state = bl_window_get_state (window);
  BlLevelView *canvas = bl_window_get_canvas (window);
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (bl_editor_state_get_level (state), id, &layer);
  BlRect box = bl_object_geometry_of (bl_editor_state_get_project (state), layer, object).bounds;
  BlPoint middle = { box.x + box.width / 2, box.y + box.height / 2 };
  BlViewport viewport = bl_level_view_get_viewport (canvas);

  if (!bl_rect_contains (bl_viewport_get_pixels (&viewport), middle.x, middle.y))
    bl_level_view_centre_on (canvas, middle);
  bl_editor_state_set_tool (state, &bl_object_tool);
}

static void
free_row_rule (gpointer rule)
{
  bl_shared_unref (((RowRule *) rule)->owner.project);
  g_free (rule);
}

void
bl_row_set_rule (GtkListBoxRow *row, const BlRuleOwner *owner, int line)
{
  bl_shared_ref (owner->project);
  g_object_set_data_full (G_OBJECT (row), ROW_KEY, g_memdup2 (&(RowRule){ *owner, line }, sizeof (RowRule)),
                          free_row_rule);
}

void
bl_window_go_to_row (BlWindow *window, GtkListBoxRow *row)
{
  const RowRule *rule = g_object_get_data (G_OBJECT (row), ROW_KEY);
  const BlRuleOwner *owner = &rule->owner;
  BlEditorState *state = bl_window_get_state (window);
  BlRulePlace place = { bl_owner_from_rule_owner (owner), owner->object != NULL && owner->type != NULL,
                        rule->line, 0, BL_PLACE_RULE };
  BlOwnerKind kind = place.owner.kind;

  if (bl_owner_get_properties (place.owner, bl_editor_state_get_project (state)) == NULL)
    return;
  if (kind == BL_OWNER_TYPE)
    bl_editor_choose_type (state, g_quark_to_string (place.owner.id));
  else if (kind == BL_OWNER_TILE)
    {
      bl_editor_state_set_number (state, BL_NUMBER_TILESET, (int) place.owner.index);
      bl_choose_tile (state, place.owner.index, place.owner.id);
    }
  else
    bl_editor_state_set_level_index (state, place.owner.index);
  if (kind == BL_OWNER_OBJECT)
    show_object (window, place.owner.id);
  bl_editor_set_subject (state, kind);
  bl_editor_aim_at_rule (state, &place);
  bl_editor_state_select_objects (state, &place.owner.id, kind == BL_OWNER_OBJECT);
}

char *
bl_rule_owner_label (const BlRuleOwner *owner)
{
  if (owner->object != NULL)
    return bl_object_describe (owner->object);
  if (owner->type == NULL && owner->tile.tileset == 0)
    return g_strdup_printf (_ ("level “%s”"), owner->level->name);
  return bl_rule_owner_name (owner);
}

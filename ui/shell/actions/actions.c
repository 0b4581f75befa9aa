/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of all groups of actions, and the code that keeps each action up to date with the editor state.
 */
#include "ui/shell/actions/action.h"

#include "ui/canvas/canvas.h"
#include "ui/shell/actions/shortcuts.h"
#include "ui/tools/tool.h"
#include "ui/widgets/widgets.h"

#define GROUPS(ROW)                                                                                          \
  ROW (bl_art_actions)                                                                                       \
  ROW (bl_band_actions)                                                                                      \
  ROW (bl_blockout_actions)                                                                                  \
  ROW (bl_budget_actions)                                                                                    \
  ROW (bl_colour_actions)                                                                                    \
  ROW (bl_edit_actions)                                                                                      \
  ROW (bl_export_actions)                                                                                    \
  ROW (bl_file_actions)                                                                                      \
  ROW (bl_game_actions)                                                                                      \
  ROW (bl_help_actions)                                                                                      \
  ROW (bl_layer_actions)                                                                                     \
  ROW (bl_level_actions)                                                                                     \
  ROW (bl_machine_actions)                                                                                   \
  ROW (bl_object_actions)                                                                                    \
  ROW (bl_palette_actions)                                                                                   \
  ROW (bl_panel_actions)                                                                                     \
  ROW (bl_pixel_actions)                                                                                     \
  ROW (bl_playfield_actions)                                                                                 \
  ROW (bl_prefab_actions)                                                                                    \
  ROW (bl_preview_actions)                                                                                   \
  ROW (bl_paste_actions)                                                                                     \
  ROW (bl_selection_actions)                                                                                 \
  ROW (bl_sound_actions)                                                                                     \
  ROW (bl_sprite_actions)                                                                                    \
  ROW (bl_terrain_actions)                                                                                   \
  ROW (bl_tileset_actions)                                                                                   \
  ROW (bl_tool_actions)                                                                                      \
  ROW (bl_type_actions)                                                                                      \
  ROW (bl_view_actions)

#define DECLARE(group) extern const BlAction group[];
#define ADDRESS(group) (group),

GROUPS (DECLARE)

static const BlAction *const groups[] = { GROUPS (ADDRESS) };

#define BINDING_KEY "bl-binding"

typedef struct
{
  BlWindow *window;
  BlAction action;
} Binding;

static GVariant *
get_state (const Binding *binding)
{
  const BlAction *action = &binding->action;

  if (action->option != NULL)
    return g_variant_new_boolean (
        bl_editor_state_get_option (bl_window_get_state (binding->window), action->option));
  return action->get_state == NULL ? NULL : action->get_state (binding->window);
}

static void
update (GSimpleAction *simple, BlChange what)
{
  const Binding *binding = g_object_get_data (G_OBJECT (simple), BINDING_KEY);
  const BlAction *action = &binding->action;

  if (what == BL_CHANGED_POINTER)
    return;

  gboolean is_available =
      action->works_when_blank || !bl_editor_state_is_blank (bl_window_get_state (binding->window));
  GVariant *state = get_state (binding);

  g_simple_action_set_enabled (
      simple, is_available && (action->is_enabled == NULL || action->is_enabled (binding->window)));
  if (state != NULL)
    g_simple_action_set_state (simple, state);
}

static void
activate (GSimpleAction *simple, GVariant *parameter, const Binding *binding)
{
  const BlAction *action = &binding->action;
  BlEditorState *state = bl_window_get_state (binding->window);

  bl_widget_finish_typing (binding->window);
  if (action->option != NULL)
    bl_editor_state_set_option (state, action->option, !bl_editor_state_get_option (state, action->option));
  else if (action->activate_with != NULL)
    action->activate_with (binding->window, parameter);
  else
    action->activate (binding->window);
}

static void
add_action (BlWindow *window, const BlAction *action)
{
  Binding *binding = g_memdup2 (&(Binding){ window, *action }, sizeof *binding);
  g_autoptr (GSimpleAction) simple =
      g_object_new (G_TYPE_SIMPLE_ACTION, "name", action->name, "parameter-type", action->parameter_type,
                    "state", get_state (binding), NULL);

  g_object_set_data_full (G_OBJECT (simple), BINDING_KEY, binding, g_free);
  g_signal_connect (simple, "activate", G_CALLBACK (activate), binding);
  bl_editor_state_observe (bl_window_get_state (window), G_CALLBACK (update), simple);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (simple));
}

static void
clear_key (gpointer key)
{
  g_free (((BlShortcut *) key)->action);
}

static void
list_key (GArray *keys, const char *prefix, const char *name, const char *key)
{
  if (key != NULL)
    g_array_append_vals (keys, &(BlShortcut){ g_strconcat (prefix, name, NULL), key }, 1);
}

/* Lists every key in the tables of actions, tools and overlays. */
static GArray *
list_keys (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (BlShortcut));

  g_array_set_clear_func (keys, clear_key);
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const BlAction *action = groups[i]; action->name != NULL; action++)
      for (int k = 0; k < BL_MAX_ACTION_KEYS; k++)
        list_key (keys, "win.", action->name, action->keys[k]);
  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    list_key (keys, "win.tool::", (*tool)->id, (*tool)->key);
  for (const BlOverlay *const *overlay = bl_overlays; *overlay != NULL; overlay++)
    list_key (keys, "win.show-", (*overlay)->id, (*overlay)->key);
  return keys;
}

void
bl_actions_install (BlWindow *window)
{
  bl_canvas_set_overlays (BL_CANVAS (bl_window_get_canvas (window)), bl_overlays);
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const BlAction *action = groups[i]; action->name != NULL; action++)
      add_action (window, action);
  for (const BlOverlay *const *overlay = bl_overlays; *overlay != NULL; overlay++)
    {
      g_autofree char *name = g_strconcat ("show-", (*overlay)->id, NULL);

      add_action (window, &(BlAction){ name, .option = (*overlay)->id });
    }
  bl_window_set_shortcuts (window, list_keys ());
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add, change and remove Wang sets and their terrains, and that fill the selection with one.
 */
#include "core/edit/tools/stamp.h"
#include "ui/shell/actions/action.h"
#include "ui/terrains/marking-dialog.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/terrains/terrain-flags-dialog.h"
#include "ui/terrains/terrain-tool.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

/* People with most kinds of colour blindness can tell these apart. */
static const BlColour first_colours[] = {
  0x009e73, 0xe69f00, 0x0072b2, 0xcc79a7, 0xf0e442, 0x56b4e9, 0xd55e00
};

typedef struct
{
  GtkEditable *name;
  GtkDropDown *tileset;
  GtkDropDown *kind;
} SetFields;

static const BlWangSet *
get_set (BlWindow *window)
{
  return bl_terrain_tool_get_set (bl_window_get_state (window), NULL);
}

static guint
get_set_number (BlWindow *window)
{
  return bl_editor_state_get_number (bl_window_get_state (window), BL_NUMBER_WANG_SET);
}

static guint
get_terrain (BlWindow *window)
{
  return bl_terrain_tool_get_terrain (bl_window_get_state (window));
}

static gboolean
has_tilesets (BlWindow *window)
{
  return bl_editor_state_get_project (bl_window_get_state (window))->tilesets->len > 0;
}

static gboolean
has_set (BlWindow *window)
{
  return get_set (window) != NULL;
}

static gboolean
has_terrain (BlWindow *window)
{
  return get_terrain (window) != 0;
}

static gboolean
has_room (BlWindow *window)
{
  return has_set (window) && get_set (window)->terrains->len < BL_MAX_TERRAINS;
}

static BlWangSet *
begin_set_edit (BlWindow *window, const char *label)
{
  return bl_project_edit_wang_set (bl_document_begin (bl_window_get_document (window), label),
                                   get_set_number (window));
}

static void
commit (BlWindow *window)
{
  bl_document_commit (bl_window_get_document (window));
}

static guint
add_terrain_to (BlWangSet *set, const char *name)
{
  return bl_wang_set_add_terrain (set, name,
                                  first_colours[set->terrains->len % G_N_ELEMENTS (first_colours)]);
}

static char *
suggest_terrain_name (guint count)
{
  return g_strdup_printf (_ ("Terrain %u"), count + 1);
}

static gboolean
accept_set (gpointer window, BlForm *form, gpointer data)
{
  const SetFields *fields = data;
  BlWangSet *set =
      bl_wang_set_new (gtk_editable_get_text (fields->name), gtk_drop_down_get_selected (fields->kind));
  g_autofree char *name = suggest_terrain_name (0);

  add_terrain_to (set, name);

  guint number =
      bl_project_add_wang_set (bl_document_begin (bl_window_get_document (window), _ ("Add Terrain Set")),
                               gtk_drop_down_get_selected (fields->tileset), set);

  commit (window);
  bl_editor_state_set_number (bl_window_get_state (window), BL_NUMBER_WANG_SET, (int) number);
  return TRUE;
}

static void
add_set (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  BlForm *form = bl_form_new (window, _ ("New Terrain Set"), _ ("_Add"));
  GtkGrid *grid = bl_form_get_fields (form);
  SetFields *fields = g_new (SetFields, 1);
  g_autofree const char **tilesets = g_new0 (const char *, project->tilesets->len + 1);

  for (guint i = 0; i < project->tilesets->len; i++)
    tilesets[i] = bl_project_get_tileset (project, i)->name;
  fields->name = bl_fields_add_entry (grid, _ ("_Name"), _ ("Ground"));
  fields->tileset = bl_fields_add_choice (
      grid, _ ("_Tileset"), tilesets,
      MAX (bl_project_tileset_index (project,
                                     bl_stamp_find_first_tile (bl_editor_state_get_stamp (state)).tileset),
           0));
  fields->kind = bl_fields_add_choice (
      grid, _ ("Tiles _match at"),
      (const char *const[]){ _ ("Corners"), _ ("Edges"), _ ("Corners and edges"), NULL }, 0);
  bl_fields_add_note (grid,
                      _ ("Corners suit areas, such as grass and water. Edges suit roads, fences and pipes."));
  bl_form_on_accept (form, accept_set, fields, g_free);
  gtk_window_present (GTK_WINDOW (form));
}

static void
ask_name (BlWindow *window, const char *title, const char *accept, const char *name, BlFormFunc accepted)
{
  BlForm *form = bl_form_new (window, title, accept);

  bl_form_on_accept (form, accepted, bl_fields_add_entry (bl_form_get_fields (form), _ ("_Name"), name),
                     NULL);
  gtk_window_present (GTK_WINDOW (form));
}

static gboolean
accept_set_name (gpointer window, BlForm *form, gpointer entry)
{
  bl_set_string (&begin_set_edit (window, _ ("Rename Terrain Set"))->name, gtk_editable_get_text (entry));
  commit (window);
  return TRUE;
}

static void
rename_set (BlWindow *window)
{
  ask_name (window, _ ("Rename Terrain Set"), _ ("_Rename"), get_set (window)->name, accept_set_name);
}

static void
remove_set (BlWindow *window)
{
  bl_project_remove_wang_set (bl_document_begin (bl_window_get_document (window), _ ("Remove Terrain Set")),
                              get_set_number (window));
  commit (window);
}

static gboolean
accept_terrain (gpointer window, BlForm *form, gpointer entry)
{
  guint terrain = add_terrain_to (begin_set_edit (window, _ ("Add Terrain")), gtk_editable_get_text (entry));

  commit (window);
  bl_editor_state_set_number (bl_window_get_state (window), BL_NUMBER_TERRAIN, (int) terrain - 1);
  return TRUE;
}

static void
add_terrain (BlWindow *window)
{
  g_autofree char *name = suggest_terrain_name (get_set (window)->terrains->len);

  ask_name (window, _ ("New Terrain"), _ ("_Add"), name, accept_terrain);
}

static BlWangTerrain *
terrain_of (BlWindow *window, const BlWangSet *set)
{
  return &g_array_index (set->terrains, BlWangTerrain, get_terrain (window) - 1);
}

static gboolean
accept_terrain_name (gpointer window, BlForm *form, gpointer entry)
{
  bl_set_string (&terrain_of (window, begin_set_edit (window, _ ("Rename Terrain")))->name,
                 gtk_editable_get_text (entry));
  commit (window);
  return TRUE;
}

static void
rename_terrain (BlWindow *window)
{
  ask_name (window, _ ("Rename Terrain"), _ ("_Rename"), terrain_of (window, get_set (window))->name,
            accept_terrain_name);
}

static void
accept_colour (gpointer window, BlColour colour, gpointer data)
{
  terrain_of (window, begin_set_edit (window, _ ("Colour Terrain")))->colour = colour;
  commit (window);
}

static void
colour_terrain (BlWindow *window)
{
  bl_dialog_choose_colour (window, _ ("Colour of the Terrain’s Marks"),
                           terrain_of (window, get_set (window))->colour, accept_colour, NULL);
}

static void
remove_terrain (BlWindow *window)
{
  guint terrain = get_terrain (window);

  bl_wang_set_remove_terrain (begin_set_edit (window, _ ("Remove Terrain")), terrain);
  commit (window);
}

static gboolean
can_fill_selection (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  return has_terrain (window) && bl_editor_state_get_selection (state) != NULL
         && bl_editor_state_why_not_paintable (state) == NULL;
}

static void
fill_selection (BlWindow *window)
{
  bl_document_begin (bl_window_get_document (window), _ ("Fill"));
  bl_document_end (bl_window_get_document (window),
                   bl_terrain_fill_selection (bl_window_get_state (window), g_random_int ()));
}

const BlAction bl_terrain_actions[] = {
  { "add-terrain-set", { NULL }, add_set, .is_enabled = has_tilesets },
  { "rename-terrain-set", { NULL }, rename_set, .is_enabled = has_set },
  { "remove-terrain-set", { NULL }, remove_set, .is_enabled = has_set },
  { "add-terrain", { NULL }, add_terrain, .is_enabled = has_room },
  { "rename-terrain", { NULL }, rename_terrain, .is_enabled = has_terrain },
  { "colour-terrain", { NULL }, colour_terrain, .is_enabled = has_terrain },
  { "terrain-flags", { NULL }, bl_terrain_flags_dialog, .is_enabled = has_terrain },
  { "remove-terrain", { NULL }, remove_terrain, .is_enabled = has_terrain },
  { "mark-terrain-tiles", { NULL }, bl_marking_dialog, .is_enabled = has_terrain },
  { "fill-with-terrain", { "<Shift>t" }, fill_selection, .is_enabled = can_fill_selection },
  { "terrain-transitions", .option = BL_OPTION_TRANSITIONS },
  { NULL },
};

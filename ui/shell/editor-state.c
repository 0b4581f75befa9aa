/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/editor-state.h"

#include "core/edit/layers/layer-edits.h"
#include "core/edit/tools/stamp.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

#define BLANK_CELL_SIDE 16

struct _BlEditorState
{
  GObject parent;
  BlDocument *document;
  gboolean is_blank;
  char *path;
  gboolean is_own_file;
  guint level_index;
  guint layer_id;
  BlGrid *stamp;
  guint tileset_count; /* when the stamp was last checked */
  const BlTool *tool;
  const BlHardware *hardware; /* of the current machine, as the project's settings choose it */
  GHashTable *options;
  BlSelection *selection;
  BlPoint level_size; /* that the selection was made for */
  GArray *selected_objects;
  gboolean has_pointer;
  BlPoint pointer;
  BlPoint pointer_pixel;
};

G_DEFINE_FINAL_TYPE (BlEditorState, bl_editor_state, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (BlEditorState *state, BlChange what)
{
  g_signal_emit (state, changed_signal, 0, what);
}

/* The stamp must not outlive a tileset that it shows, since after an undo a new tileset gets the same id. */
static gboolean
is_stamp_stale (BlEditorState *state, const BlProject *project)
{
  BlCell first = bl_stamp_find_first_tile (state->stamp);

  return state->stamp == NULL
         || (project->tilesets->len < state->tileset_count
             && bl_stamp_has_missing_tiles (state->stamp, project))
         || (first.tileset != 0 && bl_project_cell_tile (project, first) == NULL);
}

static BlChange
drop_selections (BlEditorState *state)
{
  bl_shared_set (&state->selection, NULL);
  g_array_set_size (state->selected_objects, 0);
  return BL_CHANGED_SELECTION;
}

static BlChange
keep_selections_valid (BlEditorState *state)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  GArray *ids = state->selected_objects;
  guint count = ids->len;
  const BlLayer *layer;

  if (level->width != state->level_size.x || level->height != state->level_size.y)
    {
      state->level_size = (BlPoint){ level->width, level->height };
      return drop_selections (state);
    }
  for (guint i = count; i-- > 0;)
    if (bl_level_find_object (level, g_array_index (ids, guint, i), &layer) == NULL)
      g_array_remove_index (ids, i);
  return ids->len == count ? 0 : BL_CHANGED_SELECTION;
}

/* An edit or an undo can take away the current level or layer. */
static BlChange
keep_choices_valid (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  BlChange what = 0;

  if (state->level_index >= project->levels->len)
    {
      state->level_index = project->levels->len - 1;
      what |= BL_CHANGED_LEVEL | drop_selections (state);
    }
  if (bl_editor_state_get_layer (state) == NULL)
    {
      state->layer_id = bl_level_choose_paint_layer (bl_editor_state_get_level (state));
      what |= BL_CHANGED_LAYER;
    }
  if (is_stamp_stale (state, project))
    {
      bl_shared_unref (state->stamp);
      state->stamp = bl_stamp_of_next_tile (project, (BlCell){ 0 }, 1);
      what |= BL_CHANGED_STAMP;
    }
  if (state->hardware != bl_project_hardware (project, state->hardware->machine))
    {
      state->hardware = bl_project_hardware (project, state->hardware->machine);
      what |= BL_CHANGED_MACHINE;
    }
  state->tileset_count = project->tilesets->len;
  return what | keep_selections_valid (state);
}

static void
document_changed (BlEditorState *state)
{
  announce (state, BL_CHANGED_PROJECT | keep_choices_valid (state));
}

static void
replace_document (BlEditorState *state, const BlProject *project)
{
  if (state->document != NULL)
    g_signal_handlers_disconnect_by_data (state->document, state);
  g_clear_object (&state->document);
  state->document = bl_document_new (project);
  g_signal_connect_object (state->document, "changed", G_CALLBACK (document_changed), state,
                           G_CONNECT_SWAPPED);
  state->level_index = 0;
  state->layer_id = 0;
  state->hardware = bl_project_hardware (project, project->machine);
  bl_shared_set (&state->stamp, NULL);
  drop_selections (state);
  keep_choices_valid (state);
}

static void
bl_editor_state_finalize (GObject *object)
{
  BlEditorState *state = BL_EDITOR_STATE (object);

  g_object_unref (state->document);
  g_free (state->path);
  bl_shared_unref (state->stamp);
  bl_shared_unref (state->selection);
  g_array_unref (state->selected_objects);
  g_hash_table_unref (state->options);
  G_OBJECT_CLASS (bl_editor_state_parent_class)->finalize (object);
}

static void
bl_editor_state_class_init (BlEditorStateClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_editor_state_finalize;
  changed_signal = g_signal_new ("changed", BL_TYPE_EDITOR_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
bl_editor_state_init (BlEditorState *state)
{
  g_autoptr (BlProject) blank = bl_project_new ();

  state->selected_objects = g_array_new (FALSE, FALSE, sizeof (guint));
  g_ptr_array_add (blank->levels, bl_level_new ("", 1, 1, BLANK_CELL_SIDE, BLANK_CELL_SIDE));
  replace_document (state, blank);
  state->is_blank = TRUE;

  state->options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

BlEditorState *
bl_editor_state_new (const BlTool *tool)
{
  BlEditorState *state = g_object_new (BL_TYPE_EDITOR_STATE, NULL);

  state->tool = tool;
  return state;
}

void
bl_editor_state_observe (BlEditorState *state, GCallback changed, gpointer observer)
{
  g_signal_connect_object (state, "changed", changed, observer, G_CONNECT_SWAPPED);
  ((void (*) (gpointer, BlChange)) changed) (observer, BL_CHANGED_ALL);
}

void
bl_editor_state_open (BlEditorState *state, const BlProject *project, const char *path, gboolean is_own_file)
{
  replace_document (state, project);
  state->is_blank = FALSE;
  bl_set_string (&state->path, path);
  state->is_own_file = is_own_file;
  announce (state, BL_CHANGED_ALL);
}

gboolean
bl_editor_state_is_blank (BlEditorState *state)
{
  return state->is_blank;
}

BlDocument *
bl_editor_state_get_document (BlEditorState *state)
{
  return state->document;
}

const BlProject *
bl_editor_state_get_project (BlEditorState *state)
{
  return bl_document_get_project (state->document);
}

const char *
bl_editor_state_get_origin (BlEditorState *state)
{
  return g_intern_string (state->path);
}

const char *
bl_editor_state_get_file (BlEditorState *state)
{
  return state->is_own_file ? state->path : NULL;
}

void
bl_editor_state_set_file (BlEditorState *state, const char *path)
{
  bl_set_string (&state->path, path);
  state->is_own_file = TRUE;
  announce (state, BL_CHANGED_FILE);
}

char *
bl_editor_state_suggest_path (BlEditorState *state, const char *extension)
{
  g_autofree char *stem = g_canonicalize_filename (state->path != NULL ? state->path : _ ("Untitled"), NULL);
  char *dot = strrchr (strrchr (stem, G_DIR_SEPARATOR), '.');

  if (dot != NULL)
    *dot = '\0';
  return g_strconcat (stem, extension, NULL);
}

char *
bl_editor_state_dup_name (BlEditorState *state)
{
  return state->path != NULL ? g_filename_display_basename (state->path) : g_strdup (_ ("Untitled"));
}

guint
bl_editor_state_get_level_index (BlEditorState *state)
{
  return state->level_index;
}

const BlLevel *
bl_editor_state_get_level (BlEditorState *state)
{
  return bl_project_get_level (bl_editor_state_get_project (state), state->level_index);
}

void
bl_editor_state_set_level_index (BlEditorState *state, guint index)
{
  if (index == state->level_index)
    return;
  state->level_index = index;
  state->layer_id = 0;
  drop_selections (state);
  announce (state, BL_CHANGED_LEVEL | BL_CHANGED_SELECTION | keep_choices_valid (state));
}

const BlLayer *
bl_editor_state_get_layer (BlEditorState *state)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  int index = bl_level_find_layer (level, state->layer_id);

  return index < 0 ? NULL : bl_level_get_layer (level, index);
}

guint
bl_editor_state_get_layer_id (BlEditorState *state)
{
  return state->layer_id;
}

void
bl_editor_state_set_layer_id (BlEditorState *state, guint id)
{
  if (id == state->layer_id)
    return;
  state->layer_id = id;
  announce (state, BL_CHANGED_LAYER | keep_choices_valid (state));
}

BlRect
bl_editor_state_get_first_cell (BlEditorState *state)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  const BlLayer *layer = bl_editor_state_get_layer (state);

  return (BlRect){ layer == NULL ? 0 : layer->offset_x, layer == NULL ? 0 : layer->offset_y,
                   level->cell_width, level->cell_height };
}

BlLevel *
bl_editor_state_edit_level (BlEditorState *state)
{
  return bl_project_edit_level (bl_document_edit (state->document), state->level_index);
}

BlLayer *
bl_editor_state_edit_layer (BlEditorState *state)
{
  BlLevel *level = bl_editor_state_edit_level (state);

  return bl_level_edit_layer (level, bl_level_find_layer (level, state->layer_id));
}

const char *
bl_editor_state_why_not_paintable (BlEditorState *state)
{
  return bl_layer_why_not_paintable (bl_editor_state_get_layer (state));
}

const BlGrid *
bl_editor_state_get_stamp (BlEditorState *state)
{
  return state->stamp;
}

void
bl_editor_state_set_stamp (BlEditorState *state, const BlGrid *stamp)
{
  bl_shared_set (&state->stamp, stamp);
  announce (state, BL_CHANGED_STAMP);
}

const BlTool *
bl_editor_state_get_tool (BlEditorState *state)
{
  return state->tool;
}

void
bl_editor_state_set_tool (BlEditorState *state, const BlTool *tool)
{
  if (tool == state->tool)
    return;
  state->tool = tool;
  announce (state, BL_CHANGED_TOOL);
}

BlMachine
bl_editor_state_get_machine (BlEditorState *state)
{
  return state->hardware->machine;
}

const BlHardware *
bl_editor_state_get_hardware (BlEditorState *state)
{
  return state->hardware;
}

void
bl_editor_state_set_machine (BlEditorState *state, BlMachine machine)
{
  if (machine == state->hardware->machine)
    return;
  state->hardware = bl_project_hardware (bl_editor_state_get_project (state), machine);
  announce (state, BL_CHANGED_MACHINE);
}

gboolean
bl_editor_state_get_option (BlEditorState *state, const char *name)
{
  return bl_editor_state_get_number (state, name) != 0;
}

void
bl_editor_state_set_option (BlEditorState *state, const char *name, gboolean is_on)
{
  bl_editor_state_set_number (state, name, is_on != FALSE);
}

int
bl_editor_state_get_number (BlEditorState *state, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (state->options, name));
}

void
bl_editor_state_set_number (BlEditorState *state, const char *name, int value)
{
  if (value == bl_editor_state_get_number (state, name))
    return;
  g_hash_table_insert (state->options, g_strdup (name), GINT_TO_POINTER (value));
  announce (state, BL_CHANGED_OPTIONS);
}

const BlSelection *
bl_editor_state_get_selection (BlEditorState *state)
{
  return state->selection;
}

void
bl_editor_state_set_selection (BlEditorState *state, const BlSelection *selection)
{
  bl_shared_set (&state->selection, selection);
  announce (state, BL_CHANGED_SELECTION);
}

const GArray *
bl_editor_state_get_selected_objects (BlEditorState *state)
{
  return state->selected_objects;
}

void
bl_editor_state_select_objects (BlEditorState *state, const guint *ids, guint count)
{
  g_autoptr (GArray) old = state->selected_objects; /* `ids` may point into it */

  state->selected_objects = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), ids, count);
  announce (state, BL_CHANGED_SELECTION);
}

const BlPoint *
bl_editor_state_get_pointer (BlEditorState *state)
{
  return state->has_pointer ? &state->pointer : NULL;
}

void
bl_editor_state_set_pointer (BlEditorState *state, const BlPoint *cell)
{
  if (cell == NULL ? !state->has_pointer
                   : state->has_pointer && cell->x == state->pointer.x && cell->y == state->pointer.y)
    return;
  state->has_pointer = cell != NULL;
  if (cell != NULL)
    state->pointer = *cell;
  announce (state, BL_CHANGED_POINTER);
}

BlPoint
bl_editor_state_get_pointer_pixel (BlEditorState *state)
{
  return state->pointer_pixel;
}

void
bl_editor_state_set_pointer_pixel (BlEditorState *state, BlPoint pixel)
{
  state->pointer_pixel = pixel;
}

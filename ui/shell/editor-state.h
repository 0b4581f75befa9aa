/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What one window is editing, and with what. Panels, tools and actions know each other only through this. */
#pragma once

#include "core/edit/document.h"
#include "core/edit/tools/selection.h"

/* What an observer is told has changed. */
typedef enum
{
  BL_CHANGED_DOCUMENT = 1 << 0, /* another document altogether; comes with all the others */
  BL_CHANGED_PROJECT = 1 << 1,  /* its contents, its history, or whether it is saved */
  BL_CHANGED_FILE = 1 << 2,
  BL_CHANGED_LEVEL = 1 << 3, /* which one is current */
  BL_CHANGED_LAYER = 1 << 4,
  BL_CHANGED_STAMP = 1 << 5,
  BL_CHANGED_TOOL = 1 << 6,
  BL_CHANGED_MACHINE = 1 << 7,
  BL_CHANGED_OPTIONS = 1 << 8,
  BL_CHANGED_POINTER = 1 << 9,
  BL_CHANGED_SELECTION = 1 << 10, /* of cells or of objects */
  BL_CHANGED_ALL = G_MAXINT,
} BlChange;

#define BL_OPTION_DIM_LAYERS "dim-layers"
#define BL_OPTION_KEYBOARD "keyboard-cursor"
#define BL_OPTION_RANDOM "random"

typedef struct BlTool BlTool;

#define BL_TYPE_EDITOR_STATE (bl_editor_state_get_type ())
G_DECLARE_FINAL_TYPE (BlEditorState, bl_editor_state, BL, EDITOR_STATE, GObject)

BlEditorState *bl_editor_state_new (const BlTool *tool);

/* Calls `void changed (gpointer observer, BlChange what)` now, with BL_CHANGED_ALL, and after each change for
 * as long as the observer, a GObject, lives. */
void bl_editor_state_observe (BlEditorState *state, GCallback changed, gpointer observer);

/* `path` is where the project came from, or NULL; `is_own_file` says that Save may write there. */
void bl_editor_state_open (BlEditorState *state, const BlProject *project, const char *path,
                           gboolean is_own_file);

/* Until something is opened there is a blank project, so that there is always a document and a level. */
gboolean bl_editor_state_is_blank (BlEditorState *state);
BlDocument *bl_editor_state_get_document (BlEditorState *state);
const BlProject *bl_editor_state_get_project (BlEditorState *state);

/* Where the project came from or was last saved, or NULL. */
const char *bl_editor_state_get_origin (BlEditorState *state);

/* Where Save writes, or NULL. */
const char *bl_editor_state_get_file (BlEditorState *state);
void bl_editor_state_set_file (BlEditorState *state, const char *path);

/* The project's path with another extension, such as ".adf": what a file dialog offers. */
char *bl_editor_state_suggest_path (BlEditorState *state, const char *extension);

/* The project's name for people, as valid UTF-8. */
char *bl_editor_state_dup_name (BlEditorState *state);

guint bl_editor_state_get_level_index (BlEditorState *state);
const BlLevel *bl_editor_state_get_level (BlEditorState *state);
void bl_editor_state_set_level_index (BlEditorState *state, guint index);

/* NULL, and an id of 0, in a level without layers. */
const BlLayer *bl_editor_state_get_layer (BlEditorState *state);
guint bl_editor_state_get_layer_id (BlEditorState *state);
void bl_editor_state_set_layer_id (BlEditorState *state, guint id);

/* Where cell 0, 0 of the current layer is in the level, in pixels. */
BlRect bl_editor_state_get_first_cell (BlEditorState *state);

/* The current level and layer, to change within an open command. */
BlLevel *bl_editor_state_edit_level (BlEditorState *state);
BlLayer *bl_editor_state_edit_layer (BlEditorState *state);

/* Why the current layer's cells cannot be changed, for people, or NULL if they can. */
const char *bl_editor_state_why_not_paintable (BlEditorState *state);

/* NULL only while the project has no tiles. */
const BlGrid *bl_editor_state_get_stamp (BlEditorState *state);
void bl_editor_state_set_stamp (BlEditorState *state, const BlGrid *stamp);

const BlTool *bl_editor_state_get_tool (BlEditorState *state);
void bl_editor_state_set_tool (BlEditorState *state, const BlTool *tool);

BlMachine bl_editor_state_get_machine (BlEditorState *state);
void bl_editor_state_set_machine (BlEditorState *state, BlMachine machine);

/* Named switches of the view, all off at first. Each overlay has one, by its id. */
gboolean bl_editor_state_get_option (BlEditorState *state, const char *name);
void bl_editor_state_set_option (BlEditorState *state, const char *name, gboolean is_on);

/* The tools' named settings, all 0 at first. An option is a number that is 0 or 1. */
int bl_editor_state_get_number (BlEditorState *state, const char *name);
void bl_editor_state_set_number (BlEditorState *state, const char *name, int value);

/* The selected cells, or NULL. They hold for every layer, and are dropped with the level or its size. */
const BlSelection *bl_editor_state_get_selection (BlEditorState *state);
void bl_editor_state_set_selection (BlEditorState *state, const BlSelection *selection);

/* The ids (guint) of the selected objects; never NULL. Those that leave the current level drop out. */
const GArray *bl_editor_state_get_selected_objects (BlEditorState *state);
void bl_editor_state_select_objects (BlEditorState *state, const guint *ids, guint count);

/* The cell under the pointer; NULL while that is not over the level. */
const BlPoint *bl_editor_state_get_pointer (BlEditorState *state);
void bl_editor_state_set_pointer (BlEditorState *state, const BlPoint *cell);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What one window is editing, and with what. Panels, tools and actions know each other only through this. */
#pragma once

#include "core/edit/document.h"
#include "core/edit/tools/selection.h"

/* These bits tell an observer what has changed. */
typedef enum
{
  BL_CHANGED_DOCUMENT = 1 << 0, /* another document altogether; comes with all the others */
  BL_CHANGED_PROJECT = 1 << 1,  /* its contents, its history, or whether it is saved */
  BL_CHANGED_FILE = 1 << 2,
  BL_CHANGED_LEVEL = 1 << 3, /* which one is current */
  BL_CHANGED_LAYER = 1 << 4,
  BL_CHANGED_STAMP = 1 << 5,
  BL_CHANGED_TOOL = 1 << 6,
  BL_CHANGED_MACHINE = 1 << 7, /* or its chipset or video standard */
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

/* Returns where the project came from or was last saved, or NULL. It is interned, so a job may keep it. */
const char *bl_editor_state_get_origin (BlEditorState *state);

/* Returns the path that Save writes to, or NULL. */
const char *bl_editor_state_get_file (BlEditorState *state);
void bl_editor_state_set_file (BlEditorState *state, const char *path);

/* Returns the project's path with another extension, such as ".adf", for a file dialog to offer. */
char *bl_editor_state_suggest_path (BlEditorState *state, const char *extension);

/* Returns the project's name as valid UTF-8, to show to the user. */
char *bl_editor_state_dup_name (BlEditorState *state);

guint bl_editor_state_get_level_index (BlEditorState *state);
const BlLevel *bl_editor_state_get_level (BlEditorState *state);
void bl_editor_state_set_level_index (BlEditorState *state, guint index);

/* In a level without layers, the current layer is NULL and its id is 0. */
const BlLayer *bl_editor_state_get_layer (BlEditorState *state);
guint bl_editor_state_get_layer_id (BlEditorState *state);
void bl_editor_state_set_layer_id (BlEditorState *state, guint id);

/* Returns the level's pixels that cell 0, 0 of the current layer covers. */
BlRect bl_editor_state_get_first_cell (BlEditorState *state);

/* These return the current level and layer for changing. A command must be open. */
BlLevel *bl_editor_state_edit_level (BlEditorState *state);
BlLayer *bl_editor_state_edit_layer (BlEditorState *state);

/* Returns a message on why the current layer's cells cannot be changed, or NULL if they can. */
const char *bl_editor_state_why_not_paintable (BlEditorState *state);

/* The stamp is the cells that the brush paints. It is NULL only while the project has no tiles. */
const BlGrid *bl_editor_state_get_stamp (BlEditorState *state);
void bl_editor_state_set_stamp (BlEditorState *state, const BlGrid *stamp);

const BlTool *bl_editor_state_get_tool (BlEditorState *state);
void bl_editor_state_set_tool (BlEditorState *state, const BlTool *tool);

BlMachine bl_editor_state_get_machine (BlEditorState *state);
void bl_editor_state_set_machine (BlEditorState *state, BlMachine machine);
const BlHardware *bl_editor_state_get_hardware (BlEditorState *state);

/* Options are named switches, all off at first. Each overlay has one under its id. */
gboolean bl_editor_state_get_option (BlEditorState *state, const char *name);
void bl_editor_state_set_option (BlEditorState *state, const char *name, gboolean is_on);

/* Numbers are named settings, all 0 at first. An option is a number that is 0 or 1. */
int bl_editor_state_get_number (BlEditorState *state, const char *name);
void bl_editor_state_set_number (BlEditorState *state, const char *name, int value);

/* The selection is NULL when no cell is selected. It holds for every layer, and is dropped when the level or
 * its size changes. */
const BlSelection *bl_editor_state_get_selection (BlEditorState *state);
void bl_editor_state_set_selection (BlEditorState *state, const BlSelection *selection);

/* Returns the ids (guint) of the selected objects, never NULL. An object that leaves the level drops out. */
const GArray *bl_editor_state_get_selected_objects (BlEditorState *state);
void bl_editor_state_select_objects (BlEditorState *state, const guint *ids, guint count);

/* Returns the cell under the pointer, or NULL while the pointer is not over the level. */
const BlPoint *bl_editor_state_get_pointer (BlEditorState *state);
void bl_editor_state_set_pointer (BlEditorState *state, const BlPoint *cell);

/* The level's pixel under the pointer, while there is such a cell. Observers are not told of a change. */
BlPoint bl_editor_state_get_pointer_pixel (BlEditorState *state);
void bl_editor_state_set_pointer_pixel (BlEditorState *state, BlPoint pixel);

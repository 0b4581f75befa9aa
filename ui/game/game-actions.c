/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/sprite-edits.h"
#include "ui/game/dialogs.h"
#include "ui/shell/actions/action.h"
#include "ui/tools/objects/object-editing.h"

#include <glib/gi18n.h>

static int
get_sprite (BlWindow *window)
{
  return bl_editor_chosen_sprite (bl_window_get_state (window));
}

static gboolean
has_sprite (BlWindow *window)
{
  return get_sprite (window) >= 0;
}

static gboolean
has_sheet (BlWindow *window)
{
  return bl_document_get_project (bl_window_get_document (window))->tilesets->len > 0;
}

static gboolean
has_objects (BlWindow *window)
{
  return bl_object_editing.has_selection (bl_window_get_state (window));
}

static void
new_sprite (BlWindow *window)
{
  bl_sprite_dialog_open (window, -1);
}

static void
edit_sprite (BlWindow *window)
{
  bl_sprite_dialog_open (window, get_sprite (window));
}

static gboolean
can_edit_sprite (BlWindow *window)
{
  return has_sprite (window) && has_sheet (window);
}

static void
duplicate_sprite (BlWindow *window)
{
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Duplicate Sprite"));
  guint index = bl_project_add_sprite (project, bl_project_get_sprite (project, get_sprite (window)));

  bl_document_commit (bl_window_get_document (window));
  bl_editor_state_set_number (bl_window_get_state (window), BL_NUMBER_SPRITE, (int) index);
}

static void
remove_sprite (BlWindow *window)
{
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Remove Sprite"));
  guint actors = bl_project_count_actors (project, get_sprite (window));

  bl_project_remove_sprite (project, get_sprite (window));
  bl_document_commit (bl_window_get_document (window));
  if (actors > 0)
    bl_status_line_say (bl_window_get_status_bar (window),
                        ngettext ("%u actor showed that sprite, and is now a region without a picture",
                                  "%u actors showed that sprite, and are now regions without a picture",
                                  actors),
                        actors);
}

static void
duplicate_objects (BlWindow *window)
{
  bl_editor_duplicate_objects (bl_window_get_state (window));
}

static void
flip_objects (BlWindow *window)
{
  bl_editor_flip_objects (bl_window_get_state (window), BL_FLIP_HORIZONTAL);
}

static void
delete_objects (BlWindow *window)
{
  bl_object_editing.delete(bl_window_get_state (window));
}

const BlAction bl_game_actions[] = {
  { "add-hero", .activate = bl_hero_dialog_open },
  { "edit-game", .activate = bl_game_dialog_open },
  { "edit-gradients", .activate = bl_gradient_dialog_open },
  { "new-sprite", .activate = new_sprite, .is_enabled = has_sheet },
  { "edit-sprite", .activate = edit_sprite, .is_enabled = can_edit_sprite },
  { "duplicate-sprite", .activate = duplicate_sprite, .is_enabled = has_sprite },
  { "remove-sprite", .activate = remove_sprite, .is_enabled = has_sprite },
  { "duplicate-objects", { "<Control>d" }, duplicate_objects, .is_enabled = has_objects },
  { "flip-objects", .activate = flip_objects, .is_enabled = has_objects },
  { "delete-objects", .activate = delete_objects, .is_enabled = has_objects },
  { NULL },
};

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add, edit, duplicate and remove sprites. */
#include "core/edit/art/sprite-edits.h"
#include "ui/shell/actions/action.h"
#include "ui/sprites/current-sprite.h"
#include "ui/sprites/sprite-dialog.h"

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
    bl_status_line_say (bl_window_get_status_line (window),
                        ngettext ("%u actor showed that sprite, and is now a region without a picture",
                                  "%u actors showed that sprite, and are now regions without a picture",
                                  actors),
                        actors);
}

const BlAction bl_sprite_actions[] = {
  { "new-sprite", .activate = new_sprite, .is_enabled = has_sheet },
  { "edit-sprite", .activate = edit_sprite, .is_enabled = can_edit_sprite },
  { "duplicate-sprite", .activate = duplicate_sprite, .is_enabled = has_sprite },
  { "remove-sprite", .activate = remove_sprite, .is_enabled = has_sprite },
  { NULL },
};

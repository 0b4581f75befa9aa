/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sprites/sprite-dialog.h"
#include "core/edit/art/sprite-edits.h"
#include "core/edit/pixels/pixel-brush.h"
#include "core/engine/base/half-brite.h"
#include "ui/sprites/current-sprite.h"
#include "ui/sprites/sprite-parts.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define DIALOG_KEY "bl-dialog"
#define WIDTH 900
#define HEIGHT 650
#define GAP 12
#define LIST_WIDTH 190

typedef struct
{
  BlSpriteDraft *draft;
  int index;
  BlProject *opened; /* the draft's art before anything was painted */
  GtkEditable *name;
  GtkCheckButton *own_masks;
  GtkDropDown *depth;
  const BlHardware *hardware;
  gboolean is_showing;
} Dialog;

static void
draft_changed (BlForm *form)
{
  Dialog *dialog = g_object_get_data (G_OBJECT (form), DIALOG_KEY);
  const BlSprite *sprite = bl_sprite_draft_get_sprite (dialog->draft);
  g_autofree char *problem = bl_sprite_find_problem (sprite, bl_sprite_draft_get_art (dialog->draft));

  dialog->is_showing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (dialog->name), sprite->name))
    gtk_editable_set_text (dialog->name, sprite->name);
  gtk_check_button_set_active (dialog->own_masks, sprite->has_own_masks);
  gtk_drop_down_set_selected (dialog->depth, sprite->depth);
  dialog->is_showing = FALSE;
  bl_form_set_problem (form, problem);
}

static void
take_values (gpointer control, gpointer data)
{
  const Dialog *dialog = data;

  if (dialog->is_showing)
    return;

  BlSprite *sprite = bl_sprite_draft_edit_sprite (dialog->draft);

  bl_set_string (&sprite->name, gtk_editable_get_text (dialog->name));
  sprite->depth = (int) gtk_drop_down_get_selected (dialog->depth);
  bl_sprite_set_own_masks (sprite, gtk_check_button_get_active (dialog->own_masks));
  bl_sprite_draft_commit (dialog->draft);
}

static void
free_dialog (gpointer dialog)
{
  bl_shared_unref (((Dialog *) dialog)->opened);
  g_free (dialog);
}

/* A sheet is not simply taken over, since it may have been reloaded while the dialog was open. */
static void
take_painted_pixels (BlProject *project, const Dialog *dialog)
{
  for (guint i = 0; i < dialog->opened->tilesets->len; i++)
    {
      const BlImage *before = bl_project_get_tileset (dialog->opened, i)->sheet;
      const BlImage *after = bl_project_get_tileset (bl_sprite_draft_get_art (dialog->draft), i)->sheet;

      if (before != after)
        bl_tileset_paint_difference (bl_project_edit_tileset (project, i), before, after);
    }
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  int index = dialog->index;

  /* Takes in a number that is still being typed. */
  gtk_window_set_focus (GTK_WINDOW (form), NULL);
  if (!bl_document_is_modified (dialog->draft->document))
    return TRUE;

  const BlSprite *sprite = bl_sprite_draft_get_sprite (dialog->draft);
  BlProject *project =
      bl_document_begin (bl_window_get_document (window), index < 0 ? _ ("Add Sprite") : _ ("Edit Sprite"));

  take_painted_pixels (project, dialog);
  if (index < 0)
    index = (int) bl_project_add_sprite (project, sprite);
  else
    bl_project_replace_sprite (project, index, sprite);
  bl_document_commit (bl_window_get_document (window));
  bl_editor_state_set_number (bl_window_get_state (window), BL_NUMBER_SPRITE, index);
  return TRUE;
}

static void
undo (BlSpriteDraft *draft)
{
  bl_document_undo (draft->document);
}

static void
redo (BlSpriteDraft *draft)
{
  bl_document_redo (draft->document);
}

static gpointer
add_control (GtkBox *row, Dialog *dialog, const char *label, GtkWidget *control, const char *tooltip)
{
  if (label != NULL)
    gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE,
                                       "mnemonic-widget", control, NULL));
  bl_widget_describe (control, tooltip);
  gtk_widget_set_margin_end (control, GAP);
  gtk_box_append (row, control);
  return bl_control_watch (control, take_values, dialog);
}

static GtkWidget *
make_depths (const Dialog *dialog)
{
  /* The sprite may have been made for another chipset. */
  int most =
      MAX (bl_hardware_most_depth (dialog->hardware), bl_sprite_draft_get_sprite (dialog->draft)->depth);
  GtkStringList *depths = gtk_string_list_new ((const char *const[]){ _ ("All"), NULL });

  for (int depth = 1; depth <= most; depth++)
    gtk_string_list_take (depths, g_strdup_printf ("%d", depth));
  return gtk_drop_down_new (G_LIST_MODEL (depths), NULL);
}

static void
add_settings (GtkBox *row, Dialog *dialog)
{
  dialog->name = add_control (row, dialog, _ ("_Name"), g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, NULL),
                              _ ("The sprite’s name"));
  dialog->depth =
      add_control (row, dialog, _ ("_Bitplanes"), make_depths (dialog),
                   _ ("The Amiga stores its Bobs in so many. Its colours must be the palette’s first ones."));
  dialog->own_masks = add_control (
      row, dialog, NULL, gtk_check_button_new_with_mnemonic (_ ("O_wn masks")),
      _ ("Each frame has a mask of its own (minterm $CE), for an outline or to let the background through"));
  bl_row_add_history (row, G_CALLBACK (undo), G_CALLBACK (redo), dialog->draft);
}

void
bl_sprite_dialog_open (BlWindow *window, int index)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  guint sheet =
      bl_project_get_tileset (
          project, MAX (bl_project_tileset_index (project, bl_editor_chosen_tile (state).tileset), 0))
          ->id;
  g_autoptr (BlSpriteDraft) draft =
      bl_sprite_draft_new (project, index < 0 ? NULL : bl_project_get_sprite (project, index), sheet);
  BlForm *form = bl_form_new (window, index < 0 ? _ ("New Sprite") : _ ("Edit Sprite"), _ ("_OK"));
  GtkGrid *fields = bl_form_get_fields (form);
  GtkBox *middle = g_object_new (GTK_TYPE_BOX, "spacing", GAP, "vexpand", TRUE, NULL);
  GtkWidget *animations = bl_animation_list_new (draft);
  Dialog *dialog = g_new (Dialog, 1);

  *dialog = (Dialog){ draft, index, bl_shared_ref (bl_sprite_draft_get_art (draft)),
                      .hardware = bl_project_hardware (project, BL_MACHINE_AMIGA) };
  add_settings (bl_fields_add (fields, NULL, bl_row_new ()), dialog);
  gtk_widget_set_size_request (animations, LIST_WIDTH, -1);
  gtk_box_append (middle, animations);
  gtk_box_append (middle, bl_sheet_picker_new (draft));
  bl_fields_add (fields, NULL, middle);
  bl_fields_add (fields, NULL, bl_frame_strip_new (draft, state));
  gtk_grid_set_row_spacing (fields, GAP);
  gtk_widget_add_css_class (GTK_WIDGET (fields), "dense");
  g_object_set_data (G_OBJECT (form), DIALOG_KEY, dialog);
  bl_form_on_accept (form, accepted, dialog, free_dialog);
  bl_sprite_draft_observe (draft, G_CALLBACK (draft_changed), form);
  gtk_window_set_default_size (GTK_WINDOW (form), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (form));
}

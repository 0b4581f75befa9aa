/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the game's lives, status bar and title picture. */
#include "core/canvas/actor-picture.h"
#include "core/edit/art/title-import.h"
#include "core/formats/pictures/picture-reader.h"
#include "ui/game/game-dialogs.h"
#include "ui/sprites/pose-view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

typedef struct
{
  BlForm *form;
  GtkSpinButton *lives;
  GtkCheckButton *status_bar;
  GtkWidget *picture;
  GtkWidget *remove_button;
  BlTitle *title;
} Dialog;

static void
free_dialog (gpointer data)
{
  bl_shared_unref (((Dialog *) data)->title);
  g_free (data);
}

static void
draw_title (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BlTitle *title = ((Dialog *) data)->title;
  BlRect box = { 0, 0, title->image->width, title->image->height };
  BlPose whole = { title->image, box, .bounds = box };
  g_autofree guint32 *pixels = bl_pose_paint (&whole, &title->palette);

  cairo_paint (cr);
  cairo_translate (cr, bl_floor_div (width - box.width, 2), bl_floor_div (height - box.height, 2));
  bl_paint_pixels (cr, pixels, box.width, box.height, 1);
}

static void
set_title (Dialog *dialog, const BlTitle *title)
{
  bl_shared_set (&dialog->title, title);
  gtk_widget_set_sensitive (dialog->remove_button, title != NULL);
  gtk_widget_set_visible (dialog->picture, title != NULL);
  gtk_widget_queue_draw (dialog->picture);
}

static void
remove_title (Dialog *dialog)
{
  set_title (dialog, NULL);
}

static void
title_chosen (gpointer form, const char *path, gpointer dialog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlArt) art = bl_picture_load (path, NULL, &error);
  g_autoptr (BlTitle) title = art == NULL ? NULL : bl_title_from_art (art);

  if (title == NULL)
    bl_dialog_tell (form, _ ("Cannot use that as the title"), error->message);
  else
    set_title (dialog, title);
}

static void
choose_title (Dialog *dialog)
{
  bl_dialog_choose_file (
      dialog->form,
      &(BlFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Title Picture"), _ ("_Open") },
      title_chosen, dialog);
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  Dialog *dialog = data;
  BlDocument *document = bl_window_get_document (window);
  const BlProject *old = bl_document_get_project (document);
  int lives = bl_field_get_number (dialog->lives);
  gboolean has_status_bar = gtk_check_button_get_active (dialog->status_bar);

  if (lives == old->lives && has_status_bar == old->has_status_bar && dialog->title == old->title)
    return TRUE;

  BlProject *project = bl_document_begin (document, _ ("Change Game Settings"));

  project->lives = lives;
  project->has_status_bar = has_status_bar;
  bl_shared_set (&project->title, dialog->title);
  bl_document_commit (document);
  return TRUE;
}

void
bl_game_dialog_open (BlWindow *window)
{
  const BlProject *project = bl_document_get_project (bl_window_get_document (window));
  const BlHardware *hardware = bl_machine_hardware (BL_MACHINE_AMIGA);
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->form = bl_form_new (window, _ ("Game Settings"), _ ("_OK"));

  GtkGrid *fields = bl_form_get_fields (dialog->form);

  gtk_window_set_resizable (GTK_WINDOW (dialog->form), FALSE);
  dialog->lives = bl_fields_add_number (fields, _ ("_Lives"), 1, BL_MAX_LIVES, project->lives);
  dialog->status_bar =
      bl_fields_add_check (fields, _ ("Show lives and pickups in a _status bar"), project->has_status_bar);
  bl_fields_add_heading (fields, _ ("Title picture"));
  bl_fields_add_note (fields, _ ("Shown before the first level, in its own colours. The Amiga shows its "
                                 "middle 320×256, and DOS 320×200."));
  dialog->picture = bl_fields_add (fields, NULL,
                                   g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                                 hardware->screen_width, "content-height",
                                                 hardware->screen_height, "halign", GTK_ALIGN_CENTER, NULL));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (dialog->picture), draw_title, dialog, NULL);

  GtkBox *buttons = bl_fields_add (fields, NULL, bl_row_new ());

  bl_row_add_button (buttons, _ ("Choose a _Picture…"), G_CALLBACK (choose_title), dialog);
  dialog->remove_button = bl_row_add_button (buttons, _ ("_Remove"), G_CALLBACK (remove_title), dialog);
  set_title (dialog, project->title);
  bl_form_on_accept (dialog->form, accepted, dialog, free_dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}

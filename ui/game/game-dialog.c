/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the game's lives, music and title picture. */
#include "ui/game/game-dialogs.h"
#include "ui/game/game-draft.h"
#include "ui/game/picture-field.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

typedef struct
{
  BlGameDraft draft;
  GtkWidget *view;
} Dialog;

static void
set_title (const BlTitle *title, gpointer data)
{
  Dialog *dialog = data;

  bl_shared_set (&dialog->draft.project->title, title);
  bl_picture_view_show (dialog->view, title);
}

void
bl_game_dialog_open (BlWindow *window)
{
  const BlHardware *hardware =
      bl_project_hardware (bl_document_get_project (bl_window_get_document (window)), BL_MACHINE_AMIGA);
  Dialog *dialog =
      bl_game_draft_new (window, sizeof *dialog, _ ("Game Settings"), _ ("Change Game Settings"));
  const BlProject *project = dialog->draft.project;
  GtkGrid *fields = dialog->draft.fields;

  dialog->draft.lives = bl_fields_add_number (fields, _ ("_Lives"), 1, BL_MAX_LIVES, project->lives);
  bl_game_draft_add_music (&dialog->draft, BL_MUSIC_OF_GAME, _ ("_Music"));
  bl_game_draft_add_music (&dialog->draft, BL_MUSIC_OF_TITLE, _ ("_Title music"));
  bl_fields_add_heading (fields, _ ("Title picture"));
  bl_fields_add_note (fields, _ ("Shown before the first level, in its own colours. The Amiga shows its "
                                 "middle 320×256, and DOS 320×200."));
  dialog->view = bl_fields_add (
      fields, NULL,
      bl_picture_view_new (hardware->screen_width, hardware->screen_height, 1, _ ("The title")));
  bl_row_add_picture_buttons (bl_fields_add (fields, NULL, bl_row_new ()), dialog->draft.form,
                              _ ("Choose a _Picture…"), _ ("_Remove"), project->title != NULL, set_title,
                              dialog);
  bl_picture_view_show (dialog->view, project->title);
  gtk_window_present (GTK_WINDOW (dialog->draft.form));
}

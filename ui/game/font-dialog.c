/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the font and the four colours of a game's text. */
#include "core/bake/text/text-pictures.h"
#include "core/edit/art/font-import.h"
#include "core/formats/pictures/picture-reader.h"
#include "ui/game/game-dialogs.h"
#include "ui/game/game-draft.h"
#include "ui/game/picture-field.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define ZOOM 2
#define SWATCH_WIDTH 24

typedef struct Dialog Dialog;

typedef struct
{
  Dialog *dialog;
  int number;
  GtkWidget *swatch;
} Ink;

struct Dialog
{
  BlGameDraft draft;
  GtkWidget *view;
  GtkEditable *characters;
  GtkWidget *default_button;
  BlArt *art; /* the picture that was chosen, or NULL. The form frees it */
  Ink inks[BL_TEXT_INKS];
};

static void
refresh (Dialog *dialog)
{
  g_autoptr (BlTitle) picture = bl_draw_font (dialog->draft.project);

  bl_picture_view_show (dialog->view, picture);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->characters), dialog->art != NULL);
  gtk_widget_set_sensitive (dialog->default_button,
                            dialog->art != NULL || bl_project_get_text (dialog->draft.project)->font != NULL);
}

static void
cut_font (gpointer control, gpointer data)
{
  Dialog *dialog = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (BlFont) font =
      dialog->art == NULL
          ? NULL
          : bl_font_from_art (dialog->art, gtk_editable_get_text (dialog->characters), &error);

  bl_form_set_problem (dialog->draft.form, error == NULL ? NULL : error->message);
  if (error == NULL)
    bl_shared_set (&bl_project_edit_text (dialog->draft.project)->font, font);
  refresh (dialog);
}

/* Takes the art, which may be NULL. */
static void
set_art (Dialog *dialog, BlArt *art)
{
  dialog->art = art;
  g_object_set_data_full (G_OBJECT (dialog->draft.form), "bl-font-art", art, (GDestroyNotify) bl_art_free);
  cut_font (NULL, dialog);
}

static void
use_default_font (Dialog *dialog)
{
  set_art (dialog, NULL);
}

static void
picture_chosen (gpointer form, const char *path, gpointer dialog)
{
  g_autoptr (GError) error = NULL;
  BlArt *art = bl_picture_load (path, NULL, &error);

  if (art == NULL)
    {
      bl_dialog_tell (form, _ ("Cannot use that picture"), error->message);
      return;
    }
  bl_art_keep_first_frame (art);
  set_art (dialog, art);
}

static void
choose_picture (Dialog *dialog)
{
  bl_dialog_choose_file (
      dialog->draft.form,
      &(BlFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Font’s Picture"), _ ("_Open") },
      picture_chosen, dialog);
}

static BlColour
get_colour (const Ink *ink)
{
  return bl_project_get_text (ink->dialog->draft.project)->inks[ink->number];
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer ink)
{
  bl_cairo_set_colour (cr, get_colour (ink), 1);
  cairo_paint (cr);
}

static void
take_colour (gpointer form, BlColour colour, gpointer data)
{
  const Ink *ink = data;

  bl_project_edit_text (ink->dialog->draft.project)->inks[ink->number] = colour;
  gtk_widget_queue_draw (ink->swatch);
  refresh (ink->dialog);
}

static void
choose_colour (Ink *ink)
{
  bl_dialog_choose_colour (ink->dialog->draft.form, _ ("Colour of Text"), get_colour (ink), take_colour, ink);
}

static void
add_inks (Dialog *dialog, GtkBox *row)
{
  const char *labels[BL_TEXT_INKS] = { _ ("P_aper…"), _ ("Ink _1…"), _ ("Ink _2…"), _ ("Ink _3…") };

  for (int i = 0; i < BL_TEXT_INKS; i++)
    {
      Ink *ink = &dialog->inks[i];

      *ink = (Ink){ dialog, i, g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH, NULL) };
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (ink->swatch), draw_swatch, ink, NULL);
      gtk_box_append (row, ink->swatch);
      bl_row_add_button (row, labels[i], G_CALLBACK (choose_colour), ink);
    }
}

void
bl_font_dialog_open (BlWindow *window)
{
  Dialog *dialog =
      bl_game_draft_new (window, sizeof *dialog, _ ("Font and Colours"), _ ("Change Font and Colours"));
  GtkGrid *fields = dialog->draft.fields;

  dialog->view = bl_fields_add (fields, NULL,
                                bl_picture_view_new (BL_FONT_PICTURE_WIDTH, BL_FONT_PICTURE_HEIGHT, ZOOM,
                                                     _ ("The font and the icons")));
  bl_fields_add_heading (fields, _ ("Font"));

  GtkBox *row = bl_fields_add (fields, NULL, bl_row_new ());

  bl_row_add_button (row, _ ("Choose a _Picture…"), G_CALLBACK (choose_picture), dialog);
  dialog->default_button =
      bl_row_add_button (row, _ ("Use the _Default Font"), G_CALLBACK (use_default_font), dialog);
  dialog->characters =
      bl_control_watch (bl_fields_add_entry (fields, _ ("C_haracters"), ""), cut_font, dialog);
  bl_fields_add_note (fields,
                      _ ("The picture is a grid of 8×8 glyphs, in up to three colours on a background. "
                         "Unless they are in the order of ASCII, type their characters here."));
  bl_fields_add_heading (fields, _ ("Colours"));
  add_inks (dialog, bl_fields_add (fields, NULL, bl_row_new ()));
  bl_fields_add_note (fields, _ ("Letters are in ink 1, and the frame of a box in ink 2."));
  refresh (dialog);
  gtk_window_present (GTK_WINDOW (dialog->draft.form));
}

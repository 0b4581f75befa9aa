/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/game/picture-field.h"

#include "core/canvas/actor-picture.h"
#include "core/edit/art/title-import.h"
#include "core/formats/pictures/picture-reader.h"
#include "ui/sprites/pose-view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_KEY "bl-picture"

typedef struct
{
  BlForm *form;
  GtkWidget *remove_button;
  BlPictureFunc changed;
  gpointer data;
} Buttons;

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BlTitle *picture = g_object_get_data (G_OBJECT (area), PICTURE_KEY);

  if (picture == NULL)
    return;

  BlRect box = bl_image_bounds (picture->image);
  BlPose whole = { picture->image, box, .bounds = box };
  g_autofree guint32 *pixels = bl_pose_paint (&whole, &picture->palette);
  int zoom = GPOINTER_TO_INT (data);

  cairo_paint (cr);
  cairo_translate (cr, bl_floor_div (width - box.width * zoom, 2),
                   bl_floor_div (height - box.height * zoom, 2));
  bl_paint_pixels (cr, pixels, box.width, box.height, zoom);
}

GtkWidget *
bl_picture_view_new (int width, int height, int zoom, const char *name)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", zoom * width, "content-height", zoom * height,
                    "halign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  bl_widget_describe (view, name);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (view), draw_picture, GINT_TO_POINTER (zoom), NULL);
  return view;
}

static void
release_picture (gpointer picture)
{
  bl_shared_unref (picture);
}

void
bl_picture_view_show (GtkWidget *view, const BlTitle *picture)
{
  g_object_set_data_full (G_OBJECT (view), PICTURE_KEY, bl_shared_ref (picture), release_picture);
  gtk_widget_set_visible (view, picture != NULL);
  gtk_widget_queue_draw (view);
}

static void
set_picture (Buttons *buttons, const BlTitle *picture)
{
  gtk_widget_set_sensitive (buttons->remove_button, picture != NULL);
  buttons->changed (picture, buttons->data);
}

static void
remove_picture (Buttons *buttons)
{
  set_picture (buttons, NULL);
}

static void
picture_chosen (gpointer form, const char *path, gpointer buttons)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlArt) art = bl_picture_load (path, NULL, &error);
  g_autoptr (BlTitle) picture = art == NULL ? NULL : bl_title_from_art (art);

  if (picture == NULL)
    bl_dialog_tell (form, _ ("Cannot use that picture"), error->message);
  else
    set_picture (buttons, picture);
}

static void
choose_picture (Buttons *buttons)
{
  bl_dialog_choose_file (
      buttons->form, &(BlFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Picture"), _ ("_Open") },
      picture_chosen, buttons);
}

void
bl_row_add_picture_buttons (GtkBox *row, BlForm *form, const char *choose_label, const char *remove_label,
                            gboolean has_picture, BlPictureFunc changed, gpointer data)
{
  Buttons *buttons = g_new (Buttons, 1);

  bl_row_add_button (row, choose_label, G_CALLBACK (choose_picture), buttons);
  *buttons = (Buttons){ form, bl_row_add_button (row, remove_label, G_CALLBACK (remove_picture), buttons),
                        changed, data };
  gtk_widget_set_sensitive (buttons->remove_button, has_picture);
  g_object_set_data_full (G_OBJECT (buttons->remove_button), "bl-buttons", buttons, g_free);
}

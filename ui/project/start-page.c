/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/start-page.h"

#include "ui/project/recent-files.h"
#include "ui/project/samples.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SAMPLE_WIDTH 208
#define SAMPLE_HEIGHT 144
#define MOST_RECENT 6
#define RECENT_COLUMNS 3
#define SPACING 4

struct _BlStartPage
{
  GtkBox parent;
  GtkBox *samples;
  GtkWidget *recent_heading;
  GtkGrid *recent;
};

G_DEFINE_FINAL_TYPE (BlStartPage, bl_start_page, GTK_TYPE_BOX)

static GtkWidget *
make_card (GtkWidget *picture, const char *title, const char *details)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label", details, "xalign", 0.0, "max-width-chars", 1,
                                  "wrap", picture != NULL, "ellipsize",
                                  picture != NULL ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_START, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  if (picture != NULL)
    gtk_box_append (box, picture);
  gtk_widget_set_size_request (GTK_WIDGET (box), SAMPLE_WIDTH, -1);
  gtk_box_append (box, heading);
  gtk_box_append (box, note);
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (note, "dim-label");
  gtk_widget_add_css_class (card, "start-card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return card;
}

static void
add_samples (BlStartPage *page)
{
  for (const BlSample *sample = bl_samples; sample->id != NULL; sample++)
    {
      g_autoptr (GdkPaintable) view = bl_sample_draw (sample, SAMPLE_WIDTH, SAMPLE_HEIGHT,
                                                      gtk_widget_get_scale_factor (GTK_WIDGET (page)));
      GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "paintable", view, "can-shrink", FALSE, NULL);
      GtkWidget *card = make_card (picture, _ (sample->title), _ (sample->description));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", sample->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.open-sample");
      gtk_box_append (page->samples, card);
    }
}

static void
add_recent_files (BlStartPage *page)
{
  g_auto (GStrv) paths = bl_recent_list (MOST_RECENT);

  gtk_widget_set_visible (page->recent_heading, paths[0] != NULL);
  for (int i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autofree char *folder = g_path_get_dirname (paths[i]);
      g_autofree char *place = g_filename_display_name (folder);
      GtkWidget *card = make_card (NULL, name, place);

      gtk_actionable_set_action_target_value (GTK_ACTIONABLE (card), g_variant_new_bytestring (paths[i]));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.open-path");
      gtk_grid_attach (page->recent, card, i % RECENT_COLUMNS, i / RECENT_COLUMNS, 1, 1);
    }
}

/* The page is filled only when it is mapped, because a second window opens with a project and never shows it.
 */
static void
bl_start_page_map (GtkWidget *widget)
{
  BlStartPage *page = BL_START_PAGE (widget);

  if (gtk_widget_get_first_child (GTK_WIDGET (page->samples)) == NULL)
    {
      add_samples (page);
      add_recent_files (page);
    }
  GTK_WIDGET_CLASS (bl_start_page_parent_class)->map (widget);
}

static void
bl_start_page_class_init (BlStartPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->map = bl_start_page_map;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("start-page"));
  gtk_widget_class_bind_template_child (widget_class, BlStartPage, samples);
  gtk_widget_class_bind_template_child (widget_class, BlStartPage, recent_heading);
  gtk_widget_class_bind_template_child (widget_class, BlStartPage, recent);
}

static void
bl_start_page_init (BlStartPage *page)
{
  gtk_widget_init_template (GTK_WIDGET (page));
}

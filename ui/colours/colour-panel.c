/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Colours panel: which colours the machine merges in each playfield, worst first. */
#include "ui/colours/colour-watch.h"
#include "ui/colours/merge-row.h"
#include "ui/shell/panel.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_COLOUR_PANEL (bl_colour_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlColourPanel, bl_colour_panel, BL, COLOUR_PANEL, GtkBox)

struct _BlColourPanel
{
  GtkBox parent;
  BlColourWatch *watch;
  BlPreview *preview; /* the window's, so it is valid only while the panel is mapped */
  GtkListBox *list;
  GtkLabel *note;
  GtkMenuButton *advice;
};

G_DEFINE_FINAL_TYPE (BlColourPanel, bl_colour_panel, GTK_TYPE_BOX)

static void
add_line (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
make_heading (const BlReportedBank *bank)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "bank-heading");
  add_line (box, bank->heading, "heading");
  if (bank->overprotection != NULL)
    add_line (box, bank->overprotection, "error");
  return box;
}

/* The list can still have the rows of the last report. */
static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer panel)
{
  const BlColourReport *report = bl_colour_watch_get_report (BL_COLOUR_PANEL (panel)->watch);
  guint index = gtk_list_box_row_get_index (row);
  const BlColourMerge *merge = report == NULL || index >= report->rows->len
                                   ? NULL
                                   : &g_array_index (report->rows, BlColourMerge, index);
  gboolean starts_bank = merge != NULL && (index == 0 || merge[-1].bank != merge->bank);

  gtk_list_box_row_set_header (row, starts_bank ? make_heading (&report->banks[merge->bank]) : NULL);
}

static const char *
choose_note (BlColourPanel *panel, const BlColourReport *report)
{
  if (report != NULL)
    return report->merge_count == 0 ? _ ("The machine keeps all of this level’s colours apart.") : NULL;
  return bl_preview_get_verdict (panel->preview)->error != NULL
             ? _ ("The level cannot be baked for this machine, so its colours are not known.")
             : _ ("Baking…");
}

static void
refresh (BlColourPanel *panel)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (panel)))
    return;

  const BlColourReport *report = bl_colour_watch_get_report (panel->watch);
  const BlColourMerge *marked = bl_colour_watch_get_marked (panel->watch);
  int count = report == NULL ? 0 : (int) report->rows->len;

  bl_label_show (panel->note, choose_note (panel, report));
  bl_warnings_button_set_list (panel->advice, report == NULL ? NULL : (const char *const *) report->advice);
  bl_widget_describe (panel->advice, _ ("What would let the machine show more of these colours"));
  bl_list_set_length (panel->list, count, bl_merge_row_new);
  if (marked == NULL)
    gtk_list_box_unselect_all (panel->list);
  for (int i = 0; i < count; i++)
    {
      const BlColourMerge *merge = &g_array_index (report->rows, BlColourMerge, i);
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (panel->list, i);

      bl_merge_row_show (BL_MERGE_ROW (row), merge,
                         bl_colour_watch_is_protected (panel->watch, merge->colour));
      if (merge == marked)
        bl_list_select (panel->list, row);
    }
  gtk_list_box_invalidate_headers (panel->list);
}

/* A second click on a row ends its mark. */
static void
row_activated (BlColourPanel *panel, GtkListBoxRow *row)
{
  const BlColourReport *report = bl_colour_watch_get_report (panel->watch);
  int index = gtk_list_box_row_get_index (row);
  gboolean is_marked =
      bl_colour_watch_get_marked (panel->watch) == &g_array_index (report->rows, BlColourMerge, index);

  bl_colour_watch_mark (panel->watch, is_marked ? -1 : index);
  bl_colour_watch_go_to_next_place (panel->watch);
}

/* A grey canvas would be a riddle without the panel that explains it. */
static void
end_mark (BlColourPanel *panel)
{
  bl_colour_watch_mark (panel->watch, -1);
}

static void
bl_colour_panel_finalize (GObject *object)
{
  g_object_unref (BL_COLOUR_PANEL (object)->watch);
  G_OBJECT_CLASS (bl_colour_panel_parent_class)->finalize (object);
}

static void
bl_colour_panel_class_init (BlColourPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_colour_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("colour-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlColourPanel, list);
  gtk_widget_class_bind_template_child (widget_class, BlColourPanel, note);
  gtk_widget_class_bind_template_child (widget_class, BlColourPanel, advice);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
bl_colour_panel_init (BlColourPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_widget_name_buttons (panel);
}

static GtkWidget *
create (BlWindow *window)
{
  BlColourPanel *panel = g_object_new (BL_TYPE_COLOUR_PANEL, NULL);

  panel->watch = g_object_ref (bl_colour_watch_get (window));
  panel->preview = bl_window_get_preview (window);
  gtk_list_box_set_header_func (panel->list, update_heading, panel, NULL);
  g_signal_connect_object (panel->watch, "changed", G_CALLBACK (refresh), panel, G_CONNECT_SWAPPED);
  g_signal_connect_after (panel, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_after (panel, "unmap", G_CALLBACK (end_mark), NULL);
  return GTK_WIDGET (panel);
}

const BlPanel bl_colour_panel = { N_ ("Colours"), BL_DOCK_BOTTOM_LEFT, create };

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Tilesets panel, where the user picks the stamp and sees how often each tile is used. */
#include "core/edit/tools/stamp.h"
#include "core/model/level/tile-use.h"
#include "ui/shell/panel.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/tileset-view.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A sheet no wider than this starts at twice its size, which still fits the panel. */
#define NARROW_SHEET 104

/* Counting may read every level, so it waits for a pause in the painting. */
#define COUNT_MILLISECONDS 200

#define BL_TYPE_TILESET_PANEL (bl_tileset_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlTilesetPanel, bl_tileset_panel, BL, TILESET_PANEL, GtkBox)

struct _BlTilesetPanel
{
  GtkBox parent;
  BlEditorState *state;
  guint index;
  guint fitted_id;    /* the newest tileset when the zoom was last chosen */
  GArray *uses;       /* guint for each tile of that tileset, or NULL */
  BlProject *counted; /* the snapshot that `uses` was counted in */
  guint count_timer;
  gboolean is_updating;
  BlTilesetView *view;

  GtkDropDown *chooser;
  GtkScrolledWindow *scroller;
  GtkLabel *summary;
  GtkWidget *invitation;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (BlTilesetPanel, bl_tileset_panel, GTK_TYPE_BOX)

static char *
describe_stamp (BlTilesetPanel *panel)
{
  const BlGrid *stamp = bl_editor_state_get_stamp (panel->state);
  BlCell first = bl_stamp_find_first_tile (stamp);

  if (first.tileset == 0)
    return g_strdup (_ ("No tiles"));
  if (stamp->width * stamp->height > 1)
    return g_strdup_printf (_ ("Stamp of %d×%d"), stamp->width, stamp->height);
  if (panel->uses == NULL
      || bl_project_tileset_index (bl_editor_state_get_project (panel->state), first.tileset)
             != (int) panel->index
      || first.tile >= panel->uses->len)
    return g_strdup_printf (_ ("Tile %u"), first.tile);

  guint uses = g_array_index (panel->uses, guint, first.tile);

  return g_strdup_printf (ngettext ("Tile %u, %u use", "Tile %u, %u uses", uses), first.tile, uses);
}

static void
show_uses (BlTilesetPanel *panel)
{
  g_autofree char *summary = describe_stamp (panel);

  gtk_label_set_label (panel->summary, summary);
  bl_tileset_view_show_uses (
      panel->view, bl_editor_state_get_option (panel->state, BL_OPTION_USE_COUNTS) ? panel->uses : NULL);
}

static void
count_uses (gpointer data)
{
  BlTilesetPanel *panel = data;
  const BlTileset *tileset = bl_current_tileset (panel->state);

  panel->count_timer = 0;
  if (tileset == NULL || bl_document_is_editing (bl_editor_state_get_document (panel->state)))
    return;

  const BlProject *project = bl_editor_state_get_project (panel->state);
  guint tiles = tileset->tiles->len;
  g_autoptr (GArray) earlier = panel->uses;
  gboolean can_recount = earlier != NULL && earlier->len == tiles && tiles > 0
                         && bl_project_tileset_index (panel->counted, tileset->id) == (int) panel->index;
  g_autofree guint *counts = can_recount ? g_memdup2 (earlier->data, tiles * sizeof (guint))
                                         : bl_tileset_count_uses (project, panel->index);

  if (can_recount)
    bl_tileset_recount_uses (panel->counted, project, panel->index, counts);
  panel->uses = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), counts, tiles);
  bl_shared_set (&panel->counted, project);
  show_uses (panel);
}

static void
show_tileset (BlTilesetPanel *panel, gboolean needs_counting)
{
  const BlProject *project = bl_editor_state_get_project (panel->state);
  guint index = bl_current_tileset_index (panel->state);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < project->tilesets->len; i++)
    g_ptr_array_add (names, bl_project_get_tileset (project, i)->name);
  if (index != panel->index)
    g_clear_pointer (&panel->uses, g_array_unref);
  if (index != panel->index || needs_counting)
    {
      g_clear_handle_id (&panel->count_timer, g_source_remove);
      panel->count_timer = g_timeout_add_once (COUNT_MILLISECONDS, count_uses, panel);
    }
  panel->index = index;
  panel->is_updating = TRUE;
  bl_drop_down_set_names (panel->chooser, names, index);
  panel->is_updating = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (panel->chooser), names->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (panel->scroller), names->len > 0);
  gtk_widget_set_visible (panel->invitation, names->len == 0);
  bl_tileset_view_show (panel->view, index);
  show_uses (panel);
}

static int
find_art (const BlProject *project)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    if (!bl_project_get_tileset (project, i)->is_blockout)
      return (int) i;
  return 0;
}

/* The designer's zoom stays for the sheets that were there, so only the newest one gets its own. */
static void
fit_new_sheet (BlTilesetPanel *panel, gboolean is_new_document)
{
  BlLevelView *view = BL_LEVEL_VIEW (panel->view);
  const BlTileset *shown = bl_current_tileset (panel->state);
  guint newest = bl_editor_state_get_project (panel->state)->last_tileset_id;

  if (!is_new_document && (shown == NULL || shown->id != newest || panel->fitted_id == newest))
    return;
  panel->fitted_id = newest;
  bl_level_view_set_zoom (view,
                          bl_level_bounds (bl_level_view_get_level (view)).width <= NARROW_SHEET ? 2 : 1);
  bl_level_view_scroll_home (view);
}

static void
state_changed (BlTilesetPanel *panel, BlChange what)
{
  if (panel->state == NULL || !(what & (BL_CHANGED_PROJECT | BL_CHANGED_STAMP | BL_CHANGED_OPTIONS)))
    return;

  BlCell first =
      bl_stamp_find_first_tile (what & BL_CHANGED_STAMP ? bl_editor_state_get_stamp (panel->state) : NULL);
  const BlTileset *picked = bl_project_cell_tileset (bl_editor_state_get_project (panel->state), first);

  /* Materials have a panel of their own, so the art stays in view. */
  if (picked != NULL && picked->is_blockout)
    first = (BlCell){ 0 };
  if (first.tileset != 0)
    bl_editor_state_set_number (
        panel->state, BL_NUMBER_TILESET,
        bl_project_tileset_index (bl_editor_state_get_project (panel->state), first.tileset));
  else if (what & BL_CHANGED_DOCUMENT)
    bl_editor_state_set_number (panel->state, BL_NUMBER_TILESET,
                                find_art (bl_editor_state_get_project (panel->state)));
  show_tileset (panel, (what & BL_CHANGED_PROJECT) != 0);
  if (first.tileset != 0)
    bl_tileset_view_reveal_tile (panel->view, first.tile);
  fit_new_sheet (panel, (what & BL_CHANGED_DOCUMENT) != 0);
}

static void
tileset_chosen (BlTilesetPanel *panel)
{
  if (!panel->is_updating)
    bl_editor_state_set_number (panel->state, BL_NUMBER_TILESET,
                                (int) gtk_drop_down_get_selected (panel->chooser));
}

static void
zoom_in (BlTilesetPanel *panel)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (panel->view), 1);
}

static void
zoom_out (BlTilesetPanel *panel)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (panel->view), -1);
}

static void
bl_tileset_panel_dispose (GObject *object)
{
  BL_TILESET_PANEL (object)->is_updating = TRUE;
  g_clear_handle_id (&BL_TILESET_PANEL (object)->count_timer, g_source_remove);
  g_clear_pointer (&BL_TILESET_PANEL (object)->uses, g_array_unref);
  bl_shared_set (&BL_TILESET_PANEL (object)->counted, NULL);
  g_clear_object (&BL_TILESET_PANEL (object)->state);
  G_OBJECT_CLASS (bl_tileset_panel_parent_class)->dispose (object);
}

static void
bl_tileset_panel_class_init (BlTilesetPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_tileset_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("tileset-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlTilesetPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, BlTilesetPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, BlTilesetPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, BlTilesetPanel, invitation);
  gtk_widget_class_bind_template_child (widget_class, BlTilesetPanel, more);
  gtk_widget_class_bind_template_callback (widget_class, tileset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
}

static void
bl_tileset_panel_init (BlTilesetPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_drop_down_prepare (panel->chooser, _ ("Tileset"));
  bl_widget_describe (panel->more, _ ("Tileset Menu"));
}

static GtkWidget *
create (BlWindow *window)
{
  BlTilesetPanel *panel = g_object_new (BL_TYPE_TILESET_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  panel->view = bl_tileset_view_new (panel->state);
  gtk_scrolled_window_set_child (panel->scroller, GTK_WIDGET (panel->view));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_tileset_panel = { N_ ("Tilesets"), BL_DOCK_TOP_LEFT, create };

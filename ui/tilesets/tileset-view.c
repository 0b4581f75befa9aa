/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tilesets/tileset-view.h"

#include "core/edit/tools/stamp.h"
#include "core/model/art/sheet-edits.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/canvas/view-input.h"
#include "ui/tools/tool.h"
#include "ui/widgets/double-click.h"

#include <glib/gi18n.h>

#define MARGIN 6
#define COUNT_FONT "Sans Bold 8px"
#define SMALLEST_MARKED_TILE 16
#define THOUSAND 1000

struct _BlTilesetView
{
  BlLevelView parent;
  BlEditorState *state;
  guint index;
  BlTileset *tileset;
  BlPalette palette;
  BlGrid *tiles;
  BlGrid *stamp;
  GHashTable *stamp_tiles; /* the ids of this tileset that the stamp has */
  GArray *uses;
  gboolean is_dragging;
  gboolean is_on_tile; /* whether the last click was on a tile */
  BlPoint start;
  BlPoint end;
};

G_DEFINE_FINAL_TYPE (BlTilesetView, bl_tileset_view, BL_TYPE_LEVEL_VIEW)

static BlRect
to_pixels (BlTilesetView *view, BlRect cells)
{
  const BlLevel *level = bl_level_view_get_level (BL_LEVEL_VIEW (view));

  return (BlRect){ cells.x * level->cell_width, cells.y * level->cell_height, cells.width * level->cell_width,
                   cells.height * level->cell_height };
}

static BlPoint
find_nearest_cell (BlLevelView *view, BlPoint pixel)
{
  const BlLevel *level = bl_level_view_get_level (view);

  return (BlPoint){ CLAMP (pixel.x / level->cell_width, 0, level->width - 1),
                    CLAMP (pixel.y / level->cell_height, 0, level->height - 1) };
}

static void
bl_tileset_view_press (BlLevelView *parent, BlPoint pixel, guint button)
{
  BlTilesetView *view = BL_TILESET_VIEW (parent);

  view->is_dragging = bl_rect_contains (bl_level_bounds (bl_level_view_get_level (parent)), pixel.x, pixel.y);
  view->start = view->end = find_nearest_cell (parent, pixel);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
bl_tileset_view_move (BlLevelView *parent, BlPoint pixel)
{
  BlTilesetView *view = BL_TILESET_VIEW (parent);

  if (!view->is_dragging)
    return;
  view->end = find_nearest_cell (parent, pixel);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
bl_tileset_view_release (BlLevelView *parent)
{
  BlTilesetView *view = BL_TILESET_VIEW (parent);
  g_autoptr (BlGrid) stamp =
      view->is_dragging ? bl_stamp_pick (view->tiles, bl_cells_between (view->start, view->end)) : NULL;

  if (stamp != NULL)
    bl_choose_stamp (view->state, stamp);
  view->is_dragging = FALSE;
  view->is_on_tile = stamp != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
bl_tileset_view_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  static const GdkRGBA behind_tiles = { 0.5f, 0.5f, 0.5f, 0.35f };

  bl_draw_fill (snapshot, viewport, bl_level_bounds (bl_level_view_get_level (view)), &behind_tiles);
}

static void
draw_badge (BlTilesetView *view, GtkSnapshot *snapshot, BlRect place, const char *text, gboolean is_at_top)
{
  static const GdkRGBA ink = { 1, 1, 1, 1 };
  static const GdkRGBA paper = { 0, 0, 0, 0.7f };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), text);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (COUNT_FONT);
  int width, height;

  if (MIN (place.width, place.height) < SMALLEST_MARKED_TILE)
    return;
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (place.x + place.width - width,
                                                is_at_top ? place.y : place.y + place.height - height));
  gtk_snapshot_append_color (snapshot, &paper, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_marks (BlTilesetView *view, GtkSnapshot *snapshot, const BlViewport *viewport, guint id, BlRect pixels)
{
  static const GdkRGBA veil = { 0.5f, 0.5f, 0.5f, 0.8f };
  BlRect place = bl_viewport_place (viewport, pixels);

  if (bl_tileset_get_tile (view->tileset, id)->frames != NULL)
    draw_badge (view, snapshot, place, "▸", TRUE);
  if (view->uses == NULL || id >= view->uses->len)
    return;

  guint uses = g_array_index (view->uses, guint, id);
  g_autofree char *text =
      uses < THOUSAND ? g_strdup_printf ("%u", uses) : g_strdup_printf (_ ("%uk"), uses / THOUSAND);

  if (uses == 0)
    bl_draw_fill (snapshot, viewport, pixels, &veil);
  else
    draw_badge (view, snapshot, place, text, FALSE);
}

static void
bl_tileset_view_draw_over (BlLevelView *parent, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlTilesetView *view = BL_TILESET_VIEW (parent);
  const BlLevel *level = bl_level_view_get_level (parent);
  BlRect shown =
      bl_rect_to_cells (bl_rect_intersect (bl_viewport_get_pixels (viewport), bl_level_bounds (level)),
                        level->cell_width, level->cell_height);

  bl_draw_grid (snapshot, viewport, level, (BlPoint){ 0 });
  for (int row = shown.y; row < shown.y + shown.height; row++)
    for (int column = shown.x; column < shown.x + shown.width; column++)
      {
        BlCell cell = bl_grid_get (view->tiles, column, row);
        BlRect pixels = to_pixels (view, (BlRect){ column, row, 1, 1 });

        if (cell.tileset == 0)
          continue;
        draw_marks (view, snapshot, viewport, cell.tile, pixels);
        if (!view->is_dragging && g_hash_table_contains (view->stamp_tiles, GUINT_TO_POINTER (cell.tile)))
          bl_draw_highlight (snapshot, viewport, pixels, &bl_accent_colour);
      }
  if (view->is_dragging)
    bl_draw_highlight (snapshot, viewport, to_pixels (view, bl_cells_between (view->start, view->end)),
                       &bl_accent_colour);
}

static void
lay_out_tiles (BlTilesetView *view, const BlProject *project, const BlTileset *tileset)
{
  /* A dab of the pencil must not cost the time to lay out a large sheet. */
  if (tileset == NULL || view->tileset == NULL || tileset->tiles->len != view->tileset->tiles->len
      || !bl_tileset_is_only_repainted (view->tileset, tileset))
    {
      bl_shared_unref (view->tiles);
      view->tiles = tileset == NULL ? bl_grid_new (1, 1) : bl_stamp_from_tileset (project, view->index);
    }
  bl_shared_set (&view->tileset, tileset);

  g_autoptr (BlProject) sheet =
      tileset == NULL ? bl_stamp_to_project (view->tiles, project, 1, 1, (BlPoint){ 0 })
                      : bl_stamp_to_project (view->tiles, project, tileset->tile_width, tileset->tile_height,
                                             (BlPoint){ -tileset->offset_x, -tileset->offset_y });

  bl_level_view_set_level (BL_LEVEL_VIEW (view), sheet, 0, 0);
}

static void
find_stamp_tiles (BlTilesetView *view)
{
  g_hash_table_remove_all (view->stamp_tiles);
  for (int row = 0; view->stamp != NULL && row < view->stamp->height; row++)
    for (int column = 0; column < view->stamp->width; column++)
      {
        BlCell cell = bl_grid_get (view->stamp, column, row);

        if (view->tileset != NULL && cell.tileset == view->tileset->id)
          g_hash_table_add (view->stamp_tiles, GUINT_TO_POINTER (cell.tile));
      }
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
bl_tileset_view_show (BlTilesetView *view, guint index)
{
  const BlProject *project = bl_editor_state_get_project (view->state);
  const BlTileset *tileset = index < project->tilesets->len ? bl_project_get_tileset (project, index) : NULL;
  const BlGrid *stamp = bl_editor_state_get_stamp (view->state);
  gboolean is_another = view->tiles == NULL || index != view->index
                        || (tileset != NULL && view->tileset != NULL && tileset->id != view->tileset->id);

  view->index = index;
  if (is_another || tileset != view->tileset
      || memcmp (&view->palette, &project->palette, sizeof view->palette) != 0)
    {
      view->palette = project->palette;
      lay_out_tiles (view, project, tileset);
    }
  if (is_another)
    bl_level_view_scroll_home (BL_LEVEL_VIEW (view));
  if (is_another || stamp != view->stamp)
    {
      bl_shared_set (&view->stamp, stamp);
      find_stamp_tiles (view);
    }
}

void
bl_tileset_view_show_uses (BlTilesetView *view, GArray *uses)
{
  if (uses == view->uses)
    return;
  g_clear_pointer (&view->uses, g_array_unref);
  view->uses = uses == NULL ? NULL : g_array_ref (uses);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
bl_tileset_view_reveal_tile (BlTilesetView *view, guint id)
{
  /* The user can see what they are just picking here. */
  if (view->is_dragging)
    return;
  for (int row = 0; row < view->tiles->height; row++)
    for (int column = 0; column < view->tiles->width; column++)
      {
        BlCell cell = bl_grid_get (view->tiles, column, row);

        if (cell.tileset != 0 && cell.tile == id)
          bl_level_view_reveal (BL_LEVEL_VIEW (view), to_pixels (view, (BlRect){ column, row, 1, 1 }));
      }
}

static void
bl_tileset_view_finalize (GObject *object)
{
  BlTilesetView *view = BL_TILESET_VIEW (object);

  g_object_unref (view->state);
  bl_shared_unref (view->tileset);
  bl_shared_unref (view->tiles);
  bl_shared_unref (view->stamp);
  g_hash_table_unref (view->stamp_tiles);
  g_clear_pointer (&view->uses, g_array_unref);
  G_OBJECT_CLASS (bl_tileset_view_parent_class)->finalize (object);
}

static void
bl_tileset_view_class_init (BlTilesetViewClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_tileset_view_finalize;
  view_class->margin = MARGIN;
  view_class->draw_under = bl_tileset_view_draw_under;
  view_class->draw_over = bl_tileset_view_draw_over;
  view_class->press = bl_tileset_view_press;
  view_class->move = bl_tileset_view_move;
  view_class->release = bl_tileset_view_release;
}

static void
paint_tile (gpointer data)
{
  BlTilesetView *view = data;

  if (view->is_on_tile)
    gtk_widget_activate_action (data, "win.paint-tile", NULL);
}

static void
bl_tileset_view_init (BlTilesetView *view)
{
  bl_view_input_attach (BL_LEVEL_VIEW (view));
  bl_widget_on_double_click (view, paint_tile, view);
  view->stamp_tiles = g_hash_table_new (NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles"), -1);
}

BlTilesetView *
bl_tileset_view_new (BlEditorState *state)
{
  BlTilesetView *view = g_object_new (BL_TYPE_TILESET_VIEW, NULL);

  view->state = g_object_ref (state);
  bl_tileset_view_show (view, 0);
  return view;
}

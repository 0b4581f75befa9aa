/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/marking-view.h"

#include "core/edit/art/terrain-flags.h"
#include "core/edit/tools/stamp.h"
#include "ui/canvas/overlays/cell-symbols.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/canvas/view-input.h"
#include "ui/terrains/terrain-tool.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define MARGIN 6
#define MARK_OPACITY 0.75
#define MARK_RADIUS 0.15

/* Marks keep this far inside the tile, so that those of neighbouring tiles stay apart. */
#define MARK_INSET 0.19

struct _BlMarkingView
{
  BlLevelView parent;
  BlEditorState *state;
  guint tileset;
  BlGrid *tiles;
  guint button; /* 0 between strokes */
  gboolean has_changed;
  BlPoint pointer;
};

G_DEFINE_FINAL_TYPE (BlMarkingView, bl_marking_view, BL_TYPE_LEVEL_VIEW)

/* Returns NULL once an undo has taken the set away. */
static const BlWangSet *
get_set (const BlMarkingView *view)
{
  guint tileset;
  const BlWangSet *set = bl_terrain_tool_get_set (view->state, &tileset);

  return tileset == view->tileset ? set : NULL;
}

/* Returns the tile's cell, which is empty if there is none. */
static BlCell
find_tile (BlMarkingView *view, BlPoint pixel, BlRect *box)
{
  const BlLevel *level = bl_level_view_get_level (BL_LEVEL_VIEW (view));
  BlPoint at = { bl_floor_div (pixel.x, level->cell_width), bl_floor_div (pixel.y, level->cell_height) };

  *box =
      (BlRect){ at.x * level->cell_width, at.y * level->cell_height, level->cell_width, level->cell_height };
  return bl_grid_get (view->tiles, at.x, at.y);
}

static void
bl_marking_view_move (BlLevelView *parent, BlPoint pixel)
{
  BlMarkingView *view = BL_MARKING_VIEW (parent);
  BlDocument *document = bl_editor_state_get_document (view->state);
  BlRect box;
  BlCell cell = find_tile (view, pixel, &box);

  view->pointer = pixel;
  gtk_widget_queue_draw (GTK_WIDGET (view));
  if (view->button == 0 || cell.tileset == 0 || !bl_document_is_editing (document))
    return;

  guint terrain = view->button == GDK_BUTTON_PRIMARY ? bl_terrain_tool_get_terrain (view->state) : 0;
  g_autoptr (BlWangSet) set = bl_shared_copy (get_set (view));
  BlWangPlace place = bl_view_input_get_modifiers (parent) & GDK_CONTROL_MASK
                          ? BL_WANG_PLACES
                          : bl_wang_find_place (set->kind, box, pixel);

  if (!bl_wang_set_mark (set, cell.tile, place, terrain))
    return;
  bl_project_mark_terrain_tile (bl_document_edit (document),
                                bl_editor_state_get_number (view->state, BL_NUMBER_WANG_SET), cell.tile,
                                bl_wang_set_get_id (set, cell.tile));
  view->has_changed = TRUE;
}

static void
bl_marking_view_press (BlLevelView *parent, BlPoint pixel, guint button)
{
  BlMarkingView *view = BL_MARKING_VIEW (parent);

  if (get_set (view) == NULL)
    return;
  view->button = button;
  view->has_changed = FALSE;
  bl_document_begin (bl_editor_state_get_document (view->state), _ ("Mark Terrain"));
  bl_marking_view_move (parent, pixel);
}

static void
bl_marking_view_release (BlLevelView *parent)
{
  BlMarkingView *view = BL_MARKING_VIEW (parent);
  BlDocument *document = bl_editor_state_get_document (view->state);
  gboolean is_open = view->button != 0 && bl_document_is_editing (document);

  view->button = 0;
  if (is_open && view->has_changed)
    bl_document_commit (document);
  else if (is_open)
    bl_document_cancel (document);
}

static void
bl_marking_view_leave (BlLevelView *parent)
{
  bl_marking_view_move (parent, (BlPoint){ -1, -1 });
}

static guint64
find_mark (BlPoint at, gconstpointer data)
{
  const BlMarkingView *view = data;
  BlCell cell = bl_grid_get (view->tiles, at.x, at.y);
  BlWangId id = bl_wang_set_get_id (get_set (view), cell.tile);
  guint64 mark;

  memcpy (&mark, &id, sizeof mark);
  return cell.tileset == 0 ? 0 : mark;
}

/* Returns how far across the tile a spot's mark is, from 0 to 1. */
static double
inset (int spot)
{
  return MARK_INSET + spot * (0.5 - MARK_INSET);
}

static void
draw_mark (cairo_t *cr, guint64 mark, gconstpointer view)
{
  BlWangId id;

  memcpy (&id, &mark, sizeof id);
  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      guint terrain = id.terrains[place];
      BlPoint spot = bl_wang_spot ((BlPoint){ 0 }, place);
      g_autofree char *number = g_strdup_printf ("%u", terrain);

      if (terrain == 0)
        continue;
      cairo_arc (cr, inset (spot.x), inset (spot.y), MARK_RADIUS, 0, 2 * G_PI);
      bl_cairo_set_colour (cr, g_array_index (get_set (view)->terrains, BlWangTerrain, terrain - 1).colour,
                           1);
      cairo_fill_preserve (cr);
      bl_cairo_set_colour (cr, 0, MARK_OPACITY);
      cairo_set_line_width (cr, MARK_RADIUS / 8);
      cairo_stroke (cr);
      bl_symbol_text (cr, inset (spot.x), inset (spot.y), 1.4 * MARK_RADIUS, number);
    }
}

static void
bl_marking_view_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_draw_fill (snapshot, viewport, bl_level_bounds (bl_level_view_get_level (view)),
                &(GdkRGBA){ 0.5f, 0.5f, 0.5f, 1 });
}

static void
bl_marking_view_draw_over (BlLevelView *parent, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlMarkingView *view = BL_MARKING_VIEW (parent);
  const BlLevel *level = bl_level_view_get_level (parent);
  BlRect box;

  bl_draw_grid (snapshot, viewport, level, (BlPoint){ 0 });
  if (get_set (view) == NULL)
    return;
  bl_draw_cell_symbols (snapshot, viewport, level, (BlRect){ 0, 0, level->cell_width, level->cell_height },
                        &(BlSymbolKind){ find_mark, draw_mark }, view);
  if (find_tile (view, view->pointer, &box).tileset == 0)
    return;

  BlPoint spot = bl_wang_spot ((BlPoint){ 0 }, bl_wang_find_place (get_set (view)->kind, box, view->pointer));

  bl_draw_outline (snapshot, viewport,
                   (BlRect){ box.x + spot.x * box.width / 4, box.y + spot.y * box.height / 4, box.width / 2,
                             box.height / 2 });
}

static void
bl_marking_view_unmap (GtkWidget *widget)
{
  bl_marking_view_release (BL_LEVEL_VIEW (widget));
  GTK_WIDGET_CLASS (bl_marking_view_parent_class)->unmap (widget);
}

static void
bl_marking_view_finalize (GObject *object)
{
  g_object_unref (BL_MARKING_VIEW (object)->state);
  bl_shared_unref (BL_MARKING_VIEW (object)->tiles);
  G_OBJECT_CLASS (bl_marking_view_parent_class)->finalize (object);
}

static void
bl_marking_view_class_init (BlMarkingViewClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_marking_view_finalize;
  GTK_WIDGET_CLASS (class)->unmap = bl_marking_view_unmap;
  view_class->margin = MARGIN;
  view_class->draw_under = bl_marking_view_draw_under;
  view_class->draw_over = bl_marking_view_draw_over;
  view_class->press = bl_marking_view_press;
  view_class->move = bl_marking_view_move;
  view_class->release = bl_marking_view_release;
  view_class->leave = bl_marking_view_leave;
}

static void
bl_marking_view_init (BlMarkingView *view)
{
  bl_view_input_attach (BL_LEVEL_VIEW (view));
  view->pointer = (BlPoint){ -1, -1 };
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles to mark"),
                                  -1);
}

static void
state_changed (GtkWidget *view, BlChange what)
{
  gtk_widget_queue_draw (view);
}

BlLevelView *
bl_marking_view_new (BlEditorState *state)
{
  BlMarkingView *view = g_object_new (BL_TYPE_MARKING_VIEW, NULL);
  const BlProject *project = bl_editor_state_get_project (state);

  view->state = g_object_ref (state);
  bl_terrain_tool_get_set (state, &view->tileset);
  view->tiles = bl_stamp_from_tileset (project, view->tileset);

  const BlTileset *tileset = bl_project_get_tileset (project, view->tileset);
  g_autoptr (BlProject) sheet =
      bl_stamp_to_project (view->tiles, project, tileset->tile_width, tileset->tile_height,
                           (BlPoint){ -tileset->offset_x, -tileset->offset_y });

  bl_level_view_set_level (BL_LEVEL_VIEW (view), sheet, 0, 0);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), view);
  return BL_LEVEL_VIEW (view);
}

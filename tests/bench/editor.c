/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures the editor at 1920×1080, on the large level. */
#include "core/canvas/cache-map.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "core/edit/tools/terrain-flood.h"
#include "core/model/level/tile-placement.h"
#include "tests/bench/large-blockout.h"
#include "tests/bench/large-level.h"
#include "tests/bench/timing.h"
#include "tests/ui/driver/driver.h"
#include "ui/blockout/current-blockout.h"
#include "ui/canvas/canvas.h"
#include "ui/pixels/pixel-options.h"
#include "ui/prefabs/current-prefab.h"

#include <sys/resource.h>

#define WIDTH 1920
#define HEIGHT 1080
#define FRAMES 60
#define CAIRO_FRAMES 9
#define SCROLL_STEP 16
#define CELL 16
#define FILLS 10
#define ACTORS 1000
#define PIXEL_ZOOM 8
#define LARGE_SHEET_WIDTH 4096
#define LARGE_SHEET_HEIGHT 2048

#define MOST_COMPOSE_MILLISECONDS 4
#define MOST_DAB_MILLISECONDS 8
#define MOST_FILL_MILLISECONDS 100
#define MOST_MEGABYTES 300

/* The view scrolls diagonally, and turns back half way. */
static int
scroll_at (int frame)
{
  return SCROLL_STEP * MIN (frame + 1, FRAMES - frame - 1);
}

static cairo_surface_t *
paint_sheet (const BlImage *sheet, const BlPalette *palette)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sheet->width, sheet->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      pixels[i] = 0xff000000u | palette->colours[sheet->pixels[i] & BL_PIXEL_INDEX];
  cairo_surface_mark_dirty (surface);
  return surface;
}

typedef struct
{
  cairo_t *cr;
  GPtrArray *sheets;
} Painter;

/* Flips are left out, to cairo's advantage. */
static void
draw_with_cairo (const BlPlacement *tile, gpointer data)
{
  const Painter *painter = data;

  cairo_set_source_surface (painter->cr, painter->sheets->pdata[tile->cell.tileset - 1],
                            tile->bounds.x - tile->tile->box.x, tile->bounds.y - tile->tile->box.y);
  cairo_rectangle (painter->cr, tile->bounds.x, tile->bounds.y, tile->bounds.width, tile->bounds.height);
  cairo_fill (painter->cr);
}

static BlTime
time_cairo (const BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  Painter painter = { cairo_create (surface), sheets };
  BlTime times[CAIRO_FRAMES];

  for (guint i = 0; i < project->tilesets->len; i++)
    g_ptr_array_add (sheets, paint_sheet (bl_project_get_tileset (project, i)->sheet, &project->palette));
  for (int frame = 0; frame < CAIRO_FRAMES; frame++)
    {
      BlRect view = { scroll_at (frame), scroll_at (frame), WIDTH, HEIGHT };
      BlTime start = bl_time_now ();

      cairo_identity_matrix (painter.cr);
      cairo_translate (painter.cr, -view.x, -view.y);
      for (int i = 0; i < BL_LARGE_LAYERS; i++)
        bl_layer_foreach_placement (project, level, bl_level_get_layer (level, i), view, draw_with_cairo,
                                    &painter);
      times[frame] = bl_time_since (start);
    }
  cairo_destroy (painter.cr);
  cairo_surface_destroy (surface);
  return bl_time_rank (times, CAIRO_FRAMES, 0.5);
}

/* With `has_camera`, the screen goes where the view does. */
static BlTime
time_cache_map (const BlProject *project, gboolean has_camera)
{
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  g_autofree guint32 *pixels = g_new (guint32, (gsize) WIDTH * HEIGHT);
  BlTime times[FRAMES];

  bl_cache_map_set_level (map, project, 0, 0);
  for (int frame = -1; frame < FRAMES; frame++)
    {
      BlPoint corner = { scroll_at (frame), scroll_at (frame) };
      BlTime start = bl_time_now ();

      bl_cache_map_set_camera (map, has_camera ? &corner : NULL);
      bl_cache_map_compose (map, (BlRect){ corner.x, corner.y, WIDTH, HEIGHT }, 1, pixels);
      times[MAX (frame, 0)] = bl_time_since (start);
    }
  return bl_time_rank (times, FRAMES, 0.95);
}

START_TEST (composes_scrolled_frames)
{
  g_autoptr (BlProject) project = bl_large_project (BL_LARGE_SIDE);
  g_autofree char *cairo = g_strdup_printf ("cairo, tile by tile: %.3g ms", time_cairo (project).processor);
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_bench_print_heading ("The editor at 1920×1080, on 1024×1024×8 cells");
  bl_bench_print_time (
      (BlBenchRow){ "compose a scrolled frame", .baseline = cairo, .must = MOST_COMPOSE_MILLISECONDS },
      time_cache_map (project, FALSE));
  g_array_prepend_vals (level->playfields, &(BlPlayfield){ 0.5, 0.5, 40 * CELL, 30 * CELL }, 1);
  for (guint i = BL_LARGE_LAYERS / 2; i < level->layers->len; i++)
    bl_level_edit_layer (level, i)->playfield++;
  bl_bench_print_time (
      (BlBenchRow){ "the same with half the layers in parallax", .must = MOST_COMPOSE_MILLISECONDS },
      time_cache_map (project, TRUE));
}
END_TEST

START_TEST (floods_a_terrain)
{
  g_autoptr (BlProject) project = bl_large_project (BL_LARGE_SIDE);
  g_autoptr (BlGrid) grid = bl_grid_new (BL_LARGE_SIDE, BL_LARGE_SIDE);
  BlWangSet *set = bl_wang_set_new ("Cave", BL_WANG_CORNERS);

  bl_wang_set_mark (set, 0, BL_WANG_PLACES, bl_wang_set_add_terrain (set, "Rock", 0));
  bl_project_add_wang_set (project, 0, set);

  g_autoptr (BlTerrainBrush) brush = bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 1 });
  BlTime start = bl_time_now ();

  bl_shared_unref (bl_terrain_flood_find (brush, grid, (BlPoint){ 0 }, BL_WANG_TOP_LEFT, NULL));
  bl_bench_print_time ((BlBenchRow){ "outline a terrain's flood of a whole layer" }, bl_time_since (start));
  start = bl_time_now ();
  ck_assert (bl_terrain_flood_fill (brush, grid, (BlPoint){ 0 }, BL_WANG_TOP_LEFT, NULL));
  bl_bench_print_time ((BlBenchRow){ "fill that with the terrain" }, bl_time_since (start));
}
END_TEST

typedef void (*Action) (int number);

/* One frame of the window, which starts with an action. */
typedef struct
{
  Action act;
  int number;
  gboolean is_over;
  BlTime start;
  BlTime own;   /* until every widget has said what to draw */
  BlTime whole; /* until GTK has drawn it */
} Frame;

static void
begin_frame (Frame *frame)
{
  frame->start = bl_time_now ();
  frame->act (frame->number);
}

/* GTK keeps what the widgets give here, so that only rasterising is left for its own painting. */
static void
take_snapshots (Frame *frame)
{
  GtkWidget *window = GTK_WIDGET (bl_ui_window ());
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (window); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (window, child, snapshot);
  frame->own = bl_time_since (frame->start);
}

static void
end_frame (Frame *frame, GdkFrameClock *clock)
{
  frame->whole = bl_time_since (frame->start);
  frame->is_over = TRUE;
  g_signal_handlers_disconnect_by_data (clock, frame);
}

static Frame
run_frame (Action act, int number)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (bl_ui_window ()));
  Frame frame = { act, number };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (begin_frame), &frame);
  g_signal_connect_swapped (clock, "layout", G_CALLBACK (take_snapshots), &frame);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (end_frame), &frame);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT | GDK_FRAME_CLOCK_PHASE_PAINT);
  while (!frame.is_over)
    g_main_context_iteration (NULL, TRUE);
  return frame;
}

static void
print_frames (const char *work, double must, const Frame *frames, int count)
{
  BlTime own[FRAMES];
  BlTime whole[FRAMES];

  for (int i = 0; i < count; i++)
    {
      own[i] = frames[i].own;
      whole[i] = frames[i].whole;
    }

  g_autofree char *drawn =
      g_strdup_printf ("with rasterising: %.3g ms", bl_time_rank (whole, count, 0.95).processor);

  bl_bench_print_time ((BlBenchRow){ work, .baseline = drawn, .must = must },
                       bl_time_rank (own, count, 0.95));
}

static void
measure_frames (const char *work, double must, Action act)
{
  Frame frames[FRAMES];

  for (int i = 0; i < FRAMES; i++)
    frames[i] = run_frame (act, i);
  print_frames (work, must, frames, FRAMES);
}

static BlLevelView *
get_canvas (void)
{
  return bl_window_get_canvas (bl_ui_window ());
}

static void
enlarge_sheet (BlTileset *tileset)
{
  g_autoptr (BlImage) sheet = bl_image_new (LARGE_SHEET_WIDTH, LARGE_SHEET_HEIGHT);

  bl_image_copy_box (sheet, 0, 0, tileset->sheet, bl_image_bounds (tileset->sheet));
  bl_shared_set (&tileset->sheet, sheet);
  ck_assert (bl_tileset_cut (tileset, NULL));
}

static void
open_editor (int actors, gboolean has_large_sheet)
{
  BlProject *project = bl_large_project (BL_LARGE_SIDE);

  if (has_large_sheet)
    enlarge_sheet (bl_project_edit_tileset (project, 0));
  bl_large_project_add_actors (project, actors, (BlRect){ 0, 0, WIDTH, HEIGHT });
  bl_large_project_save (project, "large.blitloom");
  g_setenv ("BL_TEST_SCREEN", G_STRINGIFY (WIDTH) "x" G_STRINGIFY (HEIGHT), TRUE);
  bl_ui_start ("large.blitloom");
  bl_editor_state_set_layer_id (
      bl_ui_state (),
      bl_level_get_layer (bl_editor_state_get_level (bl_ui_state ()), BL_LARGE_LAYERS - 1)->id);
  bl_level_view_set_zoom (get_canvas (), 1);
  bl_level_view_scroll_home (get_canvas ());
  bl_ui_sync ();
}

static void
scroll (int frame)
{
  bl_level_view_centre_on (
      get_canvas (), (BlPoint){ WIDTH / 2 + scroll_at (frame) / 2, HEIGHT / 2 + scroll_at (frame) / 2 });
}

static void
take_tile (int tile)
{
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);

  bl_grid_set (stamp, 0, 0, (BlCell){ .tileset = 1, .tile = tile });
  bl_editor_state_set_stamp (bl_ui_state (), stamp);
}

/* The brush goes to and fro over the machine's screen, where the hero starts. */
static BlPoint
dab_cell (int frame)
{
  const int length = 15;

  return (BlPoint){ 10 + ABS (frame % (2 * length) - length), 6 + frame / length };
}

static void
dab (int frame)
{
  BlCanvas *canvas = BL_CANVAS (get_canvas ());

  bl_canvas_point_at (canvas, (BlPoint){ dab_cell (frame).x * CELL, dab_cell (frame).y * CELL }, 0);
  if (frame == 0)
    bl_canvas_begin_stroke (canvas, GDK_BUTTON_PRIMARY);
}

static void
measure_stroke (const char *work, int tile)
{
  BlPreview *preview = bl_window_get_preview (bl_ui_window ());

  bl_preview_play (preview);
  bl_ui_sync ();
  measure_frames (work, MOST_DAB_MILLISECONDS, dab);
  ck_assert (bl_preview_is_moving (preview));
  for (int frame = 0; frame < FRAMES; frame++)
    ck_assert_int_eq (bl_ui_cell (dab_cell (frame).x, dab_cell (frame).y).tile, tile);
  bl_canvas_finish_stroke (BL_CANVAS (get_canvas ()));
  bl_preview_pause (preview);
  bl_ui_settle ();
}

static void
measure_dabs (const char *work, int tile)
{
  take_tile (tile);
  measure_stroke (work, tile);
}

static void
fill (int number)
{
  BlCanvas *canvas = BL_CANVAS (get_canvas ());

  take_tile (number + 1);
  bl_canvas_point_at (canvas, (BlPoint){ 0 }, 0);
  bl_canvas_begin_stroke (canvas, GDK_BUTTON_PRIMARY);
  bl_canvas_finish_stroke (canvas);
}

static void
undo (int number)
{
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.undo", NULL);
}

/* The first flood needs an even layer. Each is followed by its bake and its budget, which take memory too. */
static void
measure_fills (void)
{
  GtkWidget *window = GTK_WIDGET (bl_ui_window ());
  Frame frames[FILLS];
  struct rusage usage;

  gtk_widget_activate_action (window, "win.select-all", NULL);
  gtk_widget_activate_action (window, "win.delete", NULL);
  bl_editor_state_set_selection (bl_ui_state (), NULL);
  gtk_widget_activate_action (window, "win.tool", "s", "fill");
  for (int i = 0; i < FILLS; i++)
    {
      frames[i] = run_frame (fill, i);
      ck_assert_int_eq (bl_ui_cell (BL_LARGE_SIDE - 1, BL_LARGE_SIDE - 1).tile, i + 1);
      bl_ui_settle ();
    }
  print_frames ("fill a whole layer", MOST_FILL_MILLISECONDS, frames, FILLS);
  getrusage (RUSAGE_SELF, &usage);
  for (int i = 0; i < FILLS; i++)
    frames[i] = run_frame (undo, i);
  ck_assert (bl_cell_is_empty (bl_ui_cell (BL_LARGE_SIDE - 1, BL_LARGE_SIDE - 1)));
  print_frames ("undo that", MOST_FILL_MILLISECONDS, frames, FILLS);
  bl_bench_print ((BlBenchRow){ "memory at most, through ten fills", "MB", .must = MOST_MEGABYTES },
                  (double) usage.ru_maxrss / 1024);
}

static void
paint_prefab (int frame)
{
  BlCanvas *canvas = BL_CANVAS (get_canvas ());

  bl_canvas_point_at (canvas, (BlPoint){ (16 + frame % 20) * CELL, (8 + frame / 20 * 5) * CELL }, 0);
  bl_canvas_begin_stroke (canvas, GDK_BUTTON_PRIMARY);
  bl_canvas_finish_stroke (canvas);
}

static void
measure_prefabs (void)
{
  const BlLevel *level = bl_editor_state_get_level (bl_ui_state ());
  g_autoptr (BlSelection) cells = bl_selection_new_rect ((BlRect){ 0, 0, 8, 8 });
  g_autoptr (BlLevel) piece = bl_piece_copy (
      bl_ui_project (), level, bl_level_area_on_all_layers (level, cells, bl_level_get_layer (level, 0)->id));
  BlDocument *document = bl_editor_state_get_document (bl_ui_state ());
  guint id = bl_project_add_prefab (bl_document_begin (document, "Prefab"), "Prefab", piece, NULL);

  bl_document_commit (document);
  bl_editor_choose_prefab (bl_ui_state (), id);
  bl_editor_state_set_tool (bl_ui_state (), &bl_prefab_tool);
  measure_frames ("paint a prefab of 8×8×8 cells among them", 0, paint_prefab);
  ck_assert_str_eq (bl_document_get_undo_label (document), "Paint Prefab");
}

START_TEST (paints)
{
  open_editor (0, FALSE);
  measure_frames ("scroll the canvas", 0, scroll);
  bl_level_view_scroll_home (get_canvas ());
  measure_dabs ("a dab, with the preview running", 1);
  bl_ui_click ("Minimap");
  measure_dabs ("a dab, with the minimap showing", 2);
  measure_fills ();
  bl_ui_stop ();
}
END_TEST

START_TEST (paints_among_actors)
{
  open_editor (ACTORS, FALSE);
  measure_frames ("scroll the canvas, among 1,000 patrols", 0, scroll);
  bl_level_view_scroll_home (get_canvas ());
  measure_dabs ("a dab among them, with the preview running", 1);
  measure_prefabs ();
  bl_ui_stop ();
}
END_TEST

/* The pencil goes down and to the right over the machine's screen, into a new cell every few dabs. It
 * hovers in frame -2, and is pressed in frame -1. */
static void
dab_pixel (int frame)
{
  BlCanvas *canvas = BL_CANVAS (get_canvas ());

  bl_canvas_point_at (canvas, (BlPoint){ 10 * CELL + 2 * frame, 6 * CELL + frame }, 0);
  if (frame == -1)
    bl_canvas_begin_stroke (canvas, GDK_BUTTON_PRIMARY);
}

static void
measure_pixel_dabs (const char *work, BlPixel ink, gboolean makes_tiles)
{
  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  g_autoptr (BlTileset) before = bl_shared_ref (bl_project_get_tileset (bl_ui_project (), 0));

  bl_choose_ink (bl_ui_state (), ink);
  bl_editor_state_set_option (bl_ui_state (), BL_OPTION_NEW_TILES, makes_tiles);
  bl_preview_play (preview);
  bl_ui_sync ();
  run_frame (dab_pixel, -2);

  Frame first = run_frame (dab_pixel, -1);

  measure_frames (work, MOST_DAB_MILLISECONDS, dab_pixel);
  print_frames ("its stroke's first dab", MOST_DAB_MILLISECONDS, &first, 1);
  ck_assert (bl_preview_is_moving (preview));
  ck_assert_ptr_ne (bl_project_get_tileset (bl_ui_project (), 0)->sheet, before->sheet);
  ck_assert ((bl_project_get_tileset (bl_ui_project (), 0)->tiles->len > before->tiles->len) == makes_tiles);
  bl_canvas_finish_stroke (BL_CANVAS (get_canvas ()));
  bl_preview_pause (preview);
  bl_ui_settle ();
}

/* Each tile of the ground is in tens of thousands of cells. */
START_TEST (paints_pixels)
{
  open_editor (0, _i);
  bl_editor_state_set_layer_id (bl_ui_state (),
                                bl_level_get_layer (bl_editor_state_get_level (bl_ui_state ()), 0)->id);
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.pencil", NULL);
  bl_level_view_set_zoom (get_canvas (), PIXEL_ZOOM);
  bl_level_view_centre_on (get_canvas (), (BlPoint){ 10 * CELL + FRAMES, 6 * CELL + FRAMES / 2 });
  bl_ui_settle ();
  measure_pixel_dabs (_i ? "a pixel dab on a 4096×2048 sheet" : "a pixel dab, with the preview running", 1,
                      FALSE);
  measure_pixel_dabs ("the same, with new tiles", 2, TRUE);
  bl_ui_stop ();
}
END_TEST

static void
change_seed (int number)
{
  BlDocument *document = bl_editor_state_get_document (bl_ui_state ());

  bl_document_begin (document, "Seed");
  bl_layer_edit_auto_layer (bl_edit_current_auto_layer (bl_ui_state ()))->seed++;
  bl_document_commit (document);
}

/* The dabs paint a second material, so that each changes its cell. */
START_TEST (paints_a_blockout)
{
  open_editor (0, FALSE);

  g_autoptr (BlProject) project = bl_shared_ref (bl_ui_project ());
  guint blockout = bl_large_project_add_blockout (&project);
  Frame frames[FILLS];

  bl_document_replace (bl_editor_state_get_document (bl_ui_state ()), "Blockout", project);
  bl_choose_material (bl_ui_state (), 1);
  ck_assert_uint_eq (bl_editor_state_get_layer_id (bl_ui_state ()), blockout);
  bl_ui_settle ();
  measure_stroke ("a dab on a blockout with two auto layers, with the preview running", 1);
  for (int i = 0; i < FILLS; i++)
    frames[i] = run_frame (change_seed, i);
  print_frames ("auto-tile a whole layer again", 0, frames, FILLS);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, composes_scrolled_frames);
  tcase_add_test (tests, floods_a_terrain);
  tcase_add_test (tests, paints);
  tcase_add_test (tests, paints_among_actors);
  tcase_add_loop_test (tests, paints_pixels, 0, 2);
  tcase_add_test (tests, paints_a_blockout);
}

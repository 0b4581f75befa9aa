/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/scene-tour.h"

#include "core/formats/file-io.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/text-scene.h"
#include "tests/support/tour.h"

#define PROJECT_FILE "tour.blitloom"
#define SCRIPT_FILE "tour.script"

#define PAUSING_STEPS 400
#define STEPS_BETWEEN_PAUSES 40

#define MAP_SIDE 28
#define MAP_OBJECTS 60
#define SHEET_TILES 12
#define TILED_FLIP_SHIFT 29

static const char *
save_script (const BlScript *script)
{
  g_autoptr (GBytes) text = bl_script_to_text (script);

  ck_assert (bl_file_replace (SCRIPT_FILE, text, NULL));
  return SCRIPT_FILE;
}

static const char *
save_random_script (guint32 seed, guint frames)
{
  g_autoptr (BlScript) script = bl_random_script (seed, frames);

  return save_script (script);
}

static BlScript *
load_script (const BlSceneTour *tour)
{
  g_autoptr (GError) error = NULL;
  BlScript *script = bl_script_load (tour->script, &error);

  bl_assert_no_error (error);
  return script;
}

BlSceneTour
bl_scene_tour_sample (const char *name)
{
  g_autofree char *project = g_strdup_printf ("data/samples/%s.blitloom", name);
  g_autofree char *script = g_strdup_printf ("tests/samples/%s.script", name);

  return (BlSceneTour){ bl_test_source_path (project), g_str_equal (name, "scroller")
                                                           ? save_random_script (1, 400)
                                                           : bl_test_source_path (script) };
}

BlSceneTour
bl_scene_tour_pausing (const char *name)
{
  BlSceneTour sample = bl_scene_tour_sample (name);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) whole = NULL;
  g_autoptr (BlScript) script = bl_script_new ();
  guint steps = 0;

  bl_scene_tour_load (&sample, &project, &whole);
  bl_test_add_text (project);
  ck_assert (bl_project_save (project, PROJECT_FILE, NULL));
  script->counts_steps = TRUE;
  for (const BlScriptLine *line = &g_array_index (whole->lines, BlScriptLine, 0); steps < PAUSING_STEPS;
       line++)
    for (guint i = 0; i < line->frames && steps < PAUSING_STEPS; i++)
      {
        bl_script_append (script, 1, line->keys);
        if (++steps % STEPS_BETWEEN_PAUSES != 0)
          continue;
        bl_script_append (script, 5, BL_KEY_PAUSE);
        bl_script_append (script, steps < PAUSING_STEPS ? 3 : 30, BL_KEY_FIRE);
        bl_script_append (script, 1, line->keys | (steps < PAUSING_STEPS ? BL_KEY_PAUSE : 0));
      }
  return (BlSceneTour){ PROJECT_FILE, save_script (script) };
}

BlSceneTour
bl_scene_tour_random (guint32 seed, BlRandomScene shape, BlSettings settings, guint frames)
{
  g_autoptr (BlProject) project = bl_random_scene (seed, shape);

  ck_assert (bl_project_save (project, PROJECT_FILE, NULL));
  return (BlSceneTour){ PROJECT_FILE, save_random_script (seed, frames), settings };
}

BlSceneTour
bl_scene_tour_uneven_animations (void)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 24, 18, .depth = 3, .actors = 4 });

  for (guint i = 0; i < project->tilesets->len; i++)
    for (guint id = 0; id < bl_project_get_tileset (project, i)->tiles->len; id++)
      {
        GArray *frames = bl_tileset_get_tile (bl_project_get_tileset (project, i), id)->frames;

        for (guint j = 0; frames != NULL && j < frames->len; j++)
          g_array_index (frames, BlTileFrame, j).milliseconds = frames->len == 2 ? 100 : 410;
      }

  BlGrid *ground = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));

  /* Tile 8 has two frames and tile 9 three. Their offset puts both on each block of the row. */
  for (int column = 0; column < ground->width; column++)
    bl_grid_set (ground, column, 8, (BlCell){ 8 + column % 2, 1, .offset_x = 8 });
  for (guint i = 0; i < project->sprites->len; i++)
    for (guint j = 0; j < bl_project_get_sprite (project, i)->animations->len; j++)
      bl_sprite_edit_animation (bl_shared_edit (&project->sprites->pdata[i]), j)->repeat = 1 + j % 2;
  ck_assert (bl_project_save (project, PROJECT_FILE, NULL));
  return (BlSceneTour){ PROJECT_FILE, save_random_script (1, 150) };
}

/* The first tileset is opaque, and the second has holes. */
static void
add_tilesets (GString *map)
{
  g_autoptr (BlProject) art = bl_random_scene (1, (BlRandomScene){ 1, 1, 4 });

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *name = g_strdup_printf ("sheet%d.png", i);
      g_autoptr (GBytes) png = bl_png_from_image (bl_project_get_tileset (art, i)->sheet, &art->palette);

      ck_assert (bl_file_replace (name, png, NULL));
      g_string_append_printf (map,
                              "<tileset firstgid='%d' name='%s' tilewidth='16' tileheight='16'>"
                              "<image source='%s' width='%d' height='16'/></tileset>\n",
                              1 + i * SHEET_TILES, name, name, SHEET_TILES * 16);
    }
}

/* Returns one of the first `tiles`, with flips. */
static guint
pick_gid (GRand *random, int tiles)
{
  guint flips = g_rand_int_range (random, 0, 4) * 2;

  return flips << TILED_FLIP_SHIFT | g_rand_int_range (random, 1, tiles + 1);
}

static void
add_layer (GString *map, GRand *random, gboolean is_close)
{
  g_string_append_printf (map, "<layer width='%d' height='%d' %s<data encoding='csv'>", MAP_SIDE, MAP_SIDE,
                          is_close ? "name='Close' offsetx='5' offsety='-3'><properties>"
                                     "<property name='close' type='bool' value='true'/></properties>"
                                   : "name='Ground'>");
  for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++)
    {
      guint gid = is_close ? pick_gid (random, 2 * SHEET_TILES) : 1u + i % 5;

      g_string_append_printf (map, "%s%u", i > 0 ? "," : "",
                              is_close && g_rand_int_range (random, 0, 5) > 0 ? 0 : gid);
    }
  g_string_append (map, "</data></layer>\n");
}

static void
add_tile_objects (GString *map, GRand *random)
{
  g_string_append (map, "<objectgroup name='Things'>\n");
  for (int id = 1; id <= MAP_OBJECTS; id++)
    {
      guint gid = pick_gid (random, 2 * SHEET_TILES);
      int x = g_rand_int_range (random, 0, (MAP_SIDE - 1) * 16);

      g_string_append_printf (map, "<object id='%d' gid='%u' x='%d' y='%d' width='16' height='16'/>\n", id,
                              gid, x, g_rand_int_range (random, 16, MAP_SIDE * 16));
    }
  g_string_append (map, "</objectgroup>\n");
}

BlSceneTour
bl_scene_tour_tiled (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) map = g_string_new (NULL);

  g_string_printf (map,
                   "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                   "tileheight='16'>\n",
                   MAP_SIDE, MAP_SIDE);
  add_tilesets (map);
  add_layer (map, random, FALSE);
  add_tile_objects (map, random);
  add_layer (map, random, TRUE);
  g_string_append (map, "</map>\n");
  bl_test_write_text (BL_SCENE_TOUR_MAP, map->str);
  bl_test_expect_success (bl_test_run_blitloom ("import", BL_SCENE_TOUR_MAP, "-o", PROJECT_FILE));
  bl_test_write_text (SCRIPT_FILE, "13 right down\n24 right\n");
  return (BlSceneTour){ PROJECT_FILE, SCRIPT_FILE, { .speed = 2 } };
}

BlSceneTour
bl_scene_tour_cut (BlSceneTour tour, guint frames)
{
  g_autoptr (BlScript) whole = load_script (&tour);
  g_autoptr (BlScript) part = bl_tour_cut_script (whole, frames);

  tour.script = save_script (part);
  return tour;
}

guint
bl_scene_tour_frames (const BlSceneTour *tour)
{
  g_autoptr (BlScript) script = load_script (tour);

  return bl_script_count_frames (script);
}

BlExport
bl_scene_tour_load (const BlSceneTour *tour, BlProject **project, BlScript **script)
{
  g_autoptr (GError) error = NULL;

  *project = bl_project_load (tour->project, NULL, &error);
  bl_assert_no_error (error);
  *script = load_script (tour);
  return (BlExport){ *project, BL_ALL_LEVELS, tour->settings, *script };
}

/* `output` may be NULL. Returns what the command printed. */
static char *
run_command (const char *command, const BlSceneTour *tour, const char *target, const char *output)
{
  const BlSettings *settings = &tour->settings;
  g_autofree char *screen =
      g_strdup_printf ("--screen=%dx%d", settings->screen_width, settings->screen_height);
  g_autofree char *depth = g_strdup_printf ("--depth=%d", settings->depth);
  g_autofree char *speed = g_strdup_printf ("--speed=%d", settings->speed);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, bl_test_build_path ("app/blitloom"), command, tour->project, "--target",
                           target, "--script", tour->script, NULL);
  if (output != NULL)
    g_strv_builder_add_many (builder, "-o", output, NULL);
  if (settings->screen_width > 0)
    g_strv_builder_add (builder, screen);
  if (settings->depth > 0)
    g_strv_builder_add (builder, depth);
  if (settings->speed > 0)
    g_strv_builder_add (builder, speed);
  if (settings->chipset != 0)
    g_strv_builder_add_many (builder, "--chipset", bl_chipset_ids[settings->chipset - 1], NULL);
  if (settings->video != 0)
    g_strv_builder_add_many (builder, "--video", bl_video_ids[settings->video - 1], NULL);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (BlRunResult) result = bl_test_runv ((const char *const *) argv);

  ck_assert_msg (result->status == 0, "%s", result->errors);
  return g_steal_pointer (&result->text);
}

void
bl_scene_tour_export (const BlSceneTour *tour, const char *target, const char *output)
{
  g_free (run_command ("export", tour, target, output));
}

void
bl_scene_tour_assert_state (const BlSceneTour *tour, const char *target, const char *report)
{
  g_autofree char *json = run_command ("replay", tour, target, NULL);
  const char *state = strstr (report, " state=");

  ck_assert_ptr_nonnull (state);

  g_autofree char *member = g_strdup_printf ("\"state\" : %s\n", state + strlen (" state="));

  bl_assert_contains (json, member);
}

BlTestPicture *
bl_scene_tour_render (const BlSceneTour *tour, const char *target)
{
  g_free (run_command ("render", tour, target, "render.png"));
  return bl_test_picture_load_png ("render.png");
}

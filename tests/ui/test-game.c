/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a game in the editor's window, with a real mouse and keyboard. */
#include "core/edit/objects/hero-edits.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define WIDTH 320
#define HEIGHT 256
#define GROUND 240
#define HERO_HEIGHT 16
#define CAP_COLOUR 0xffdd3322u /* of the stand-in, from its second row on */

static void
write_landscape (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.4, 0.6, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.2, 0.6, 0.2);
  cairo_rectangle (cr, 0, GROUND, WIDTH, HEIGHT - GROUND);
  cairo_fill (cr);
  cairo_destroy (cr);
  ck_assert (cairo_surface_write_to_png (surface, "landscape.png") == CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

/* Returns the line that the hero stands on, or 0 if the hero is not visible. */
static int
find_foot (const guint32 *pixels, int width, int height)
{
  for (int i = 0; i < width * height; i++)
    if ((pixels[i] | BL_TEST_OPAQUE) == CAP_COLOUR)
      return i / width - 1 + HERO_HEIGHT;
  return 0;
}

static int
foot_on_amiga (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, WIDTH, HEIGHT);

  return find_foot (screen->pixels, WIDTH, HEIGHT);
}

static gboolean
jumps_high (BlTestAmiga *amiga)
{
  bl_test_amiga_key (amiga, "keydown", "Up");

  int foot = foot_on_amiga (amiga);

  bl_test_amiga_key (amiga, "keyup", "Up");
  /* A hero with the default tuning could not jump this high. */
  return foot > 0 && foot < GROUND - 60;
}

static void
fill (const char *field, const char *text)
{
  bl_ui_fill (field, text);
  bl_ui_key ("Return");
}

START_TEST (a_picture_becomes_a_level_with_a_jumping_hero_on_an_adf)
{
  write_landscape ();
  bl_ui_start (NULL);
  bl_ui_key ("ctrl+o");
  bl_ui_choose_file ("landscape.png");
  bl_ui_settle ();
  bl_ui_click ("Create");
  bl_ui_settle ();
  bl_ui_menu ("Game", "Add Hero…");
  bl_ui_click ("Add Hero > Add");
  fill ("BlPropertiesPanel > Gravity", "100");
  fill ("BlPropertiesPanel > Jump height", "150");
  bl_ui_click ("win.export");
  bl_ui_choose_file ("game.adf");
  bl_ui_settle ();
  bl_ui_stop ();

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("game.adf", NULL);

  bl_test_amiga_wait_for_rom (amiga);
  bl_test_wait_until (foot_on_amiga (amiga) == GROUND);
  bl_test_wait_until (jumps_high (amiga));
}
END_TEST

static void
start (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 14, .colours = 8 });

  bl_ui_start_with (project);
}

static const BlObject *
get_object (const BlProject *project, guint id)
{
  const BlLayer *layer;

  return bl_level_find_object (bl_project_get_level (project, 0), id, &layer);
}

static void
click_pixel (int x, int y)
{
  bl_ui_point_at_pixel (x, y);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

static void
drag_in (gpointer view, BlPoint from, BlPoint to)
{
  bl_ui_point_at_view_pixel (view, from.x, from.y);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_view_pixel (view, to.x, to.y);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
}

START_TEST (objects_are_placed_routed_and_tuned)
{
  start ();

  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());

  bl_ui_key ("a");
  click_pixel (41, 39);
  bl_ui_select ("BlPropertiesPanel > Type", "hazard");
  bl_ui_click ("win.tool::paths");
  click_pixel (41, 39);
  click_pixel (97, 47);
  click_pixel (97, 95);
  click_pixel (41, 39);
  ck_assert_int_eq (get_object (bl_ui_project (), 2)->shape, BL_SHAPE_POLYGON);
  fill ("BlPropertiesPanel > Speed", "55");
  bl_ui_click ("win.tool::regions");
  drag_in (canvas, (BlPoint){ 130, 130 }, (BlPoint){ 150, 140 });
  bl_ui_click ("Add a property of your own");
  fill ("Add Property > Name", "note");
  fill ("BlPropertiesPanel > note", "<door>");
  bl_ui_click ("win.tool::objects");
  drag_in (canvas, (BlPoint){ 160, 144 }, (BlPoint){ 177, 161 });
  drag_in (canvas, (BlPoint){ 41, 39 }, (BlPoint){ 58, 72 });
  bl_ui_key ("Right");
  bl_ui_key ("ctrl+d");
  ck_assert_ptr_nonnull (get_object (bl_ui_project (), 5));
  bl_ui_key ("Delete");
  ck_assert_ptr_null (get_object (bl_ui_project (), 4));
  bl_ui_key ("ctrl+z");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlObject *actor = get_object (saved, 1);
  const BlObject *region = get_object (saved, 3);

  ck_assert (actor->x == 49 && actor->y == 64 && g_str_equal (actor->type, "hazard"));
  ck_assert (bl_object_parameter (saved, actor, BL_PARAMETER_PATH) == 2
             && bl_object_parameter (saved, actor, BL_PARAMETER_SPEED) == 55);
  ck_assert_int_eq (g_array_index (get_object (saved, 2)->points, BlPoint, 1).x, 56);
  ck_assert (region->x == 128 && region->y == 128 && region->width == 48 && region->height == 32);
  ck_assert_str_eq (bl_properties_find (region->properties, "note")->value, "<door>");
  ck_assert_int_eq (bl_object_parameter (saved, get_object (saved, 4), BL_PARAMETER_PATH), 5);
  bl_ui_stop ();
}
END_TEST

static void
make_sprite (void)
{
  bl_ui_menu ("Game", "New Sprite…");

  GtkWidget *sheet = bl_ui_find ("BlBoxView");

  drag_in (sheet, (BlPoint){ 3, 3 }, (BlPoint){ 20, 3 });
  bl_ui_click ("Mirrored");
  bl_ui_click ("Remove the frame");
  bl_ui_key ("ctrl+z");
  bl_ui_click ("Add an animation");
  bl_ui_click ("On a grid of");
  drag_in (sheet, (BlPoint){ 2, 1 }, (BlPoint){ 11, 12 });
  bl_ui_fill ("Duration", "250");
  bl_ui_click ("Loops");
  bl_ui_fill ("How many times it plays*", "3");
  bl_ui_click ("New Sprite > OK");
}

static void
make_gradient (void)
{
  bl_ui_menu ("Game", "Copper Gradients…");
  bl_ui_click ("Copper Gradients > Add");
  bl_ui_point_in (bl_ui_find ("gradient-view"), 500, 105);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_in (bl_ui_find ("gradient-view"), 500, 136);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_click ("Copper Gradients > OK");
}

START_TEST (dialogs_make_a_sprite_a_gradient_and_a_title)
{
  write_landscape ();
  start ();
  make_sprite ();
  make_gradient ();
  bl_ui_menu ("Game", "Game Settings…");
  bl_ui_click ("Choose a Picture…");
  bl_ui_choose_file ("landscape.png");
  fill ("Game Settings > Lives", "7");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlSprite *sprite = bl_project_get_sprite (saved, 0);
  BlFrame second = g_array_index (bl_sprite_find_animation (sprite, "idle")->frames, BlFrame, 1);
  BlFrame free = g_array_index (bl_sprite_find_animation (sprite, "walk")->frames, BlFrame, 0);
  const BlGradient *gradient = bl_project_get_level (saved, 0)->gradients;

  ck_assert_uint_eq (bl_sprite_find_animation (sprite, "idle")->repeat, 0);
  ck_assert_uint_eq (bl_sprite_find_animation (sprite, "walk")->repeat, 3);
  ck_assert (second.box.x == 16 && second.box.width == 16 && second.mirrored);
  ck_assert (free.box.x == 2 && free.box.width == 10 && free.box.height == 12 && free.milliseconds == 250);
  ck_assert (gradient->stop_count == 4 && gradient->stops[1].y == 84);
  ck_assert (saved->lives == 7 && saved->title->image->width == WIDTH);
  for (int i = 0; i < 3; i++)
    bl_ui_key ("ctrl+z");
  ck_assert (bl_ui_project ()->sprites->len == 0 && bl_ui_project ()->title == NULL);
  bl_ui_stop ();
}
END_TEST

static int
count_arc_pixels (void)
{
  g_autoptr (BlTestPicture) picture = bl_ui_capture (bl_window_get_canvas (bl_ui_window ()));
  int count = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    count += (picture->pixels[i] & 0xffffff) == 0xffe066;
  return count;
}

START_TEST (a_new_hero_is_tuned_and_shows_its_jump)
{
  start ();
  bl_ui_menu ("Game", "Add Hero…");
  bl_ui_fill ("Add Hero > Friction", "300");
  bl_ui_select ("Add Hero > Jump button", "Second button");
  bl_ui_click ("Add Hero > Add");

  const BlProject *project = bl_ui_project ();
  const BlLayer *layer;
  const BlObject *hero =
      bl_level_find_hero (project, bl_project_get_level (project, 0), BL_MACHINE_AMIGA, &layer);

  ck_assert_int_eq (bl_object_parameter (project, hero, BL_PARAMETER_FRICTION), 300);
  ck_assert_int_eq (bl_object_parameter (project, hero, BL_PARAMETER_JUMP_BUTTON), BL_JUMP_FIRE2);
  ck_assert_int_gt (bl_object_parameter (project, hero, BL_PARAMETER_SHORT_JUMP), 0);
  bl_ui_point_at_cell (6, 9);

  int before = count_arc_pixels ();

  bl_ui_menu ("View", "The Hero’s Jump");
  bl_ui_point_at_cell (6, 9);
  ck_assert_int_gt (count_arc_pixels (), before + 50);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, objects_are_placed_routed_and_tuned);
  tcase_add_test (tests, a_new_hero_is_tuned_and_shows_its_jump);
  tcase_add_test (tests, dialogs_make_a_sprite_a_gradient_and_a_title);
  tcase_add_test (tests, a_picture_becomes_a_level_with_a_jumping_hero_on_an_adf);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that says what a Tiled map's names mean. */
#include "tests/support/process.h"
#include "tests/ui/driver/driver.h"

START_TEST (a_maps_names_are_mapped_and_remembered)
{
  static const char map[] = "<map width='4' height='4' tilewidth='16' tileheight='16'><layer name='Walls'/>"
                            "<objectgroup name='A_b'><object type='Player' x='8' y='8'/></objectgroup></map>";

  bl_test_write_text ("one.tmx", map);
  bl_test_write_text ("two.tmx", map);
  bl_ui_start ("one.tmx");
  bl_ui_menu ("File", "Map Imported Names…");
  bl_ui_select ("Walls", "Solid");
  bl_ui_select ("Player", "Platformer hero");
  bl_ui_click ("Apply");

  BlWindow *first = bl_ui_window ();

  ck_assert_str_eq (bl_properties_find (bl_ui_project ()->mappings, "layer:Walls")->value, "solid");
  bl_ui_key ("ctrl+o");
  bl_ui_choose_file ("two.tmx");
  bl_ui_wait_until (bl_ui_window () != first);

  const BlLevel *level = bl_project_get_level (bl_ui_project (), 0);

  ck_assert_str_eq (level->name, "two");
  ck_assert_int_eq (bl_level_get_layer (level, 0)->flags, BL_FLAG_SOLID);
  ck_assert_str_eq (bl_layer_get_object (bl_level_get_layer (level, 1), 0)->type, "hero");
  bl_ui_stop ();
}
END_TEST

START_TEST (an_assumption_is_shown_and_can_be_taken_back)
{
  bl_test_write_text (
      "one.tmx", "<map width='1' height='1' tilewidth='16' tileheight='16'>"
                 "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='dot.png'/></tileset>"
                 "<layer name='Mask' opacity='0.5'><data encoding='csv'>1</data></layer></map>");
  bl_test_expect_success (bl_test_run ("sh", "-c", "ppmmake red 16 16 | pnmtopng > dot.png"));
  bl_ui_start ("one.tmx");

  const BlLayer *layer = bl_level_get_layer (bl_project_get_level (bl_ui_project (), 0), 0);

  ck_assert (layer->is_marker && layer->flags == BL_FLAG_SOLID);
  bl_ui_menu ("File", "Map Imported Names…");
  bl_ui_select ("Mask", "Nothing special");
  bl_ui_click ("Apply");
  layer = bl_level_get_layer (bl_project_get_level (bl_ui_project (), 0), 0);
  ck_assert (!layer->is_marker && layer->visible && layer->flags == 0);
  ck_assert_str_eq (bl_properties_find (bl_ui_project ()->mappings, "layer:Mask")->value, "none");
  bl_ui_stop ();
}
END_TEST

START_TEST (a_name_is_mapped_to_a_stock_type)
{
  bl_test_write_text ("one.tmx", "<map width='4' height='4' tilewidth='16' tileheight='16'><objectgroup>"
                                 "<object id='1' type='Goblin' x='20' y='32'/></objectgroup></map>");
  bl_ui_start ("one.tmx");
  bl_ui_menu ("File", "Map Imported Names…");
  /* The stock types lie below the part of the list that shows. */
  bl_ui_click ("GtkDropDown");
  bl_ui_find ("GtkDropDown > GtkListView");
  for (int i = 0; i < 14; i++)
    bl_ui_key ("Down");
  bl_ui_key ("Return");
  bl_ui_point_in (bl_ui_find ("Apply"), 0, 0);
  bl_ui_click ("Apply");

  const BlObject *goblin =
      bl_layer_get_object (bl_level_get_layer (bl_project_get_level (bl_ui_project (), 0), 0), 0);

  ck_assert_str_eq (goblin->type, "walker");
  ck_assert (bl_ui_project ()->sprites->len == 1 && goblin->width == 16);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_map_is_added_as_a_level_in_one_step)
{
  bl_test_write_text ("one.tmx",
                      "<map width='4' height='4' tilewidth='16' tileheight='16'><layer name='Sky'/></map>");
  bl_test_write_text ("two.tmx",
                      "<map width='4' height='4' tilewidth='16' tileheight='16'><layer name='Walls'/>"
                      "<objectgroup><object id='1' type='Thing' name='Gem'/><object id='2' "
                      "type='Thing'/></objectgroup></map>");
  bl_ui_start ("one.tmx");
  bl_ui_menu ("Level", "Add Maps…");
  bl_ui_choose_file ("two.tmx");
  bl_ui_select ("Walls", "Solid");
  bl_ui_select ("Gem", "Pickup");
  bl_ui_click ("Add");
  bl_ui_wait_until (bl_ui_project ()->levels->len == 2);

  const BlLevel *level = bl_project_get_level (bl_ui_project (), 1);

  ck_assert_uint_eq (bl_editor_state_get_level_index (bl_window_get_state (bl_ui_window ())), 1);
  ck_assert_int_eq (bl_level_get_layer (level, 0)->flags, BL_FLAG_SOLID);
  ck_assert_str_eq (bl_layer_get_object (bl_level_get_layer (level, 1), 0)->type, "pickup");
  ck_assert_str_eq (bl_layer_get_object (bl_level_get_layer (level, 1), 1)->type, "Thing");
  bl_ui_key ("ctrl+z");
  ck_assert (bl_ui_project ()->levels->len == 1 && bl_ui_project ()->mappings == NULL);
  bl_ui_stop ();
}
END_TEST

START_TEST (an_ldtk_project_opens_as_an_import)
{
  bl_ui_start (bl_test_source_path ("tests/docs/world.ldtk"));
  ck_assert (bl_ui_project ()->imports->len == 1 && bl_ui_project ()->has_stock_effects);
  ck_assert_ptr_null (bl_editor_state_get_file (bl_window_get_state (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_ldtk_project_opens_as_an_import);
  tcase_add_test (tests, a_map_is_added_as_a_level_in_one_step);
  tcase_add_test (tests, a_name_is_mapped_to_a_stock_type);
  tcase_add_test (tests, an_assumption_is_shown_and_can_be_taken_back);
  tcase_add_test (tests, a_maps_names_are_mapped_and_remembered);
}

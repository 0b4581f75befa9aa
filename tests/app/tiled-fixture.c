/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/tiled-fixture.h"

#include "core/formats/file-io.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"

void
bl_fixture_write_sheet (const char *path, const BlColour *tiles, int count)
{
  int width = count * BL_FIXTURE_SIDE;
  g_autofree BlColour *pixels = g_new (BlColour, (gsize) width * BL_FIXTURE_SIDE);

  for (int i = 0; i < width * BL_FIXTURE_SIDE; i++)
    pixels[i] = tiles[i % width / BL_FIXTURE_SIDE];

  g_autoptr (GBytes) png = bl_png_from_colours (pixels, width, BL_FIXTURE_SIDE);

  ck_assert (bl_file_replace (path, png, NULL));
}

void
bl_fixture_write_cave (const char *layers)
{
  g_autofree char *map = g_strconcat (
      "<map version='1.8' orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' name='Rock' tilewidth='16' tileheight='16'><image "
      "source='tiles.png'/></tileset>",
      layers, "</map>", NULL);

  if (!g_file_test ("tiles.png", G_FILE_TEST_EXISTS))
    bl_fixture_write_sheet ("tiles.png", (const BlColour[]){ 0xff0000, 0x00ff00, 0x0000ff, 0xffff00 }, 4);
  bl_test_write_text ("cave.tmx", map);
}

BlProject *
bl_fixture_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_load (path, NULL, &error);

  bl_assert_no_error (error);
  return project;
}

void
bl_fixture_save (BlProject *project, const char *path)
{
  ck_assert (bl_project_save (project, path, NULL));
  bl_shared_unref (project);
}

static BlRunResult *
run_shell (const char *command)
{
  g_autofree char *path = g_strconcat ("PATH=", bl_test_build_path ("app"), ":", g_getenv ("PATH"), NULL);

  return bl_test_run ("env", path, "sh", "-ec", command);
}

void
bl_fixture_run (const char *command)
{
  g_autoptr (BlRunResult) result = run_shell (command);

  ck_assert_msg (result->status == 0, "%s: %s%s", command, result->text, result->errors);
}

void
bl_fixture_expect_refusal (const char *command, const char *cause)
{
  static const char list[] = "find . -printf '%p %y %m\\n' -type f -exec cksum {} ';' | sort";
  g_autoptr (BlRunResult) before = run_shell (list);
  g_autoptr (BlRunResult) result = run_shell (command);
  g_autoptr (BlRunResult) after = run_shell (list);

  ck_assert_msg (result->status == 1 || result->status == 2, "%s ended with %d", command, result->status);
  bl_assert_contains (result->errors, cause);
  ck_assert_str_eq (after->text, before->text);
}

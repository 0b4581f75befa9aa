/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files that cannot be read, for a reason that a parser's own words would not tell. */
#include "core/formats/import.h"
#include "tests/support/suite.h"

#define CONFLICT(ours, theirs) "<<<<<<< HEAD\n" ours "\n=======\n" theirs "\n>>>>>>> other\n"
#define MAP "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>\n"
#define MAP_WITH_TILESET MAP "<tileset firstgid='1' source='tiles'/></map>"
#define IS_CONFLICT ": the file has an unresolved git merge conflict"

static const struct
{
  const char *file;
  const char *cause;
  const char *tileset;
} files[] = {
  { "<?xml version='1.0'?>\n<blitloom version='1'>\n" CONFLICT ("<a/>", "<b/>") "</blitloom>",
    "in: line 3" IS_CONFLICT },
  { "<?xml version='1.0'?>\r\n" CONFLICT ("<blitloom version='1'>", "<blitloom version='2'>") "</blitloom>",
    "in: line 2" IS_CONFLICT },
  { MAP "<layer width='1' height='1'><data encoding='csv'>\n" CONFLICT ("0", "1") "</data></layer></map>",
    "in: line 3" IS_CONFLICT },
  { CONFLICT ("{}", "{ }"), "in: line 1" IS_CONFLICT },
  { MAP_WITH_TILESET, "tiles: line 2" IS_CONFLICT,
    "<tileset tilewidth='16' tileheight='16'>\n" CONFLICT ("", "") "</tileset>" },
  { "{ \"type\": \"map\",\n" CONFLICT ("\"width\": 1", "\"width\": 2") "}", "in: line 2" IS_CONFLICT },
  { MAP_WITH_TILESET, "tiles: line 2" IS_CONFLICT, "{ \"type\": \"tileset\",\n" CONFLICT ("", "") "}" },
  { MAP "<<layer/></map>", "the XML is damaged" },
  { "{\n\t\"__header__\": { \"app\": \"LDtk\" } }", "so it is not a project" },
  { "{\"identifier\":\"Level_0\",\"uid\":0,\"pxWid\":256}", "Import the .ldtk file" },
  { "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "git lfs pull" },
};

static void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (bl_import (path, NULL, NULL, &error));
  bl_assert_contains (error->message, cause);
}

START_TEST (the_cause_is_named)
{
  bl_test_write_text ("in", files[_i].file);
  if (files[_i].tileset != NULL)
    bl_test_write_text ("tiles", files[_i].tileset);
  assert_refused ("in", files[_i].cause);
}
END_TEST

START_TEST (a_real_ldtk_level_is_named)
{
  assert_refused (bl_test_corpus_path ("ldtk/SeparateLevelFiles/World_Level_0.ldtkl"),
                  "Import the .ldtk file");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_cause_is_named, 0, G_N_ELEMENTS (files));
  if (bl_test_has_corpus ())
    tcase_add_test (tests, a_real_ldtk_level_is_named);
}

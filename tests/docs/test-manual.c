/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands that the manual shows work, and its links lead somewhere. */
#include "tests/support/process.h"

/* The files that the examples name. The emulators only have to be started, and have tests of their own. */
static const char prepare[] =
    "set -e; mkdir -p bin build/app; ln -s \"$1\" bin; ln -s \"$1\" build/app\n"
    "for name in fs-uae dosbox; do echo '#!/bin/sh' >bin/$name; chmod +x bin/$name; done\n"
    "cp \"$0\"/data/samples/* \"$0\"/tests/docs/cave.tmx \"$0\"/tests/docs/world.ldtk .\n"
    "cp cave.tmx town.tmx; cp cave.tmx mine.tmx\n"
    "cp scroller.blitloom outside.blitloom\n"
    "pngtopam meadow.png | ppmtoilbm >mockup.iff\n"
    "pngtopam meadow.png | ppmtopcx >tiles.pcx\n"
    "sounds=$0/tests/fuzz/inputs; cp \"$sounds\"/module/protracker theme.mod\n"
    "cp \"$sounds\"/effect/wav jump.wav; cp \"$sounds\"/effect/8svx boom.8svx\n"
    "echo 50 right >walk.script\n"
    "bin/blitloom import cave.tmx -o cave.blitloom\n";

static GPtrArray *pages;

static char *
read_page (const char *path)
{
  char *text = NULL;

  ck_assert_msg (g_file_get_contents (path, &text, NULL, NULL), "cannot read %s", path);
  return text;
}

/* The first group of each match. */
static GPtrArray *
find_all (const char *pattern, const char *path)
{
  g_autofree char *text = read_page (path);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static GPtrArray *
find_commands (const char *page)
{
  return find_all ("^ {4,}((?:build/app/)?blitloom [a-z]+ .*)$", page);
}

START_TEST (the_commands_of_a_page_succeed)
{
  g_autoptr (GPtrArray) commands = find_commands (pages->pdata[_i]);

  if (commands->len == 0)
    return;
  bl_test_expect_success (
      bl_test_run ("sh", "-c", prepare, bl_test_source_path (""), bl_test_build_path ("app/blitloom")));
  for (guint i = 0; i < commands->len; i++)
    {
      g_autoptr (BlRunResult) result = bl_test_run (
          "sh", "-c", "export PATH=$PWD/bin:$PATH XDG_CONFIG_HOME=$PWD DISPLAY=unused; eval \"$0\"",
          commands->pdata[i]);

      ck_assert_msg (result->status == 0, "%s: %s", (char *) commands->pdata[i], result->errors);
    }
}
END_TEST

START_TEST (the_readme_has_commands)
{
  g_autoptr (GPtrArray) commands = find_commands (bl_test_source_path ("README.md"));

  ck_assert_uint_gt (commands->len, 0);
}
END_TEST

START_TEST (the_dev_commands_exist)
{
  g_autofree char *script = read_page (bl_test_source_path ("dev"));

  for (guint page = 0; page < pages->len; page++)
    {
      g_autoptr (GPtrArray) commands = find_all ("\\./dev ([a-z]+)", pages->pdata[page]);

      for (guint i = 0; i < commands->len; i++)
        {
          g_autofree char *branch = g_strdup_printf ("^  %s( \\|.*)?\\)", (char *) commands->pdata[i]);

          ck_assert_msg (g_regex_match_simple (branch, script, G_REGEX_MULTILINE, 0), "./dev has no %s",
                         (char *) commands->pdata[i]);
        }
    }
}
END_TEST

/* A heading's anchor is its words in lower case, joined by hyphens. */
static gboolean
has_anchor (const char *page, const char *anchor)
{
  g_autoptr (GPtrArray) headings = find_all ("^#+ (.*)$", page);

  for (guint i = 0; i < headings->len; i++)
    {
      g_autoptr (GString) words = g_string_new (NULL);

      for (const char *c = headings->pdata[i]; *c != '\0'; c++)
        if (g_ascii_isalnum (*c) || strchr (" -_", *c) != NULL)
          g_string_append_c (words, *c == ' ' ? '-' : g_ascii_tolower (*c));
      if (g_str_equal (words->str, anchor))
        return TRUE;
    }
  return FALSE;
}

START_TEST (the_links_of_a_page_lead_somewhere)
{
  const char *page = pages->pdata[_i];
  g_autofree char *folder = g_path_get_dirname (page);
  g_autoptr (GPtrArray) links = find_all ("\\]\\(([^): ]+)\\)", page);

  for (guint i = 0; i < links->len; i++)
    {
      g_auto (GStrv) parts = g_strsplit (links->pdata[i], "#", 2);
      g_autofree char *path = *parts[0] == '\0' ? g_strdup (page) : g_build_filename (folder, parts[0], NULL);

      ck_assert_msg (g_file_test (path, G_FILE_TEST_EXISTS)
                         && (parts[1] == NULL || has_anchor (path, parts[1])),
                     "%s: nothing is at %s", page, (char *) links->pdata[i]);
    }
}
END_TEST

static char *
get_html_path (const char *page)
{
  g_autofree char *name = g_path_get_basename (page);

  *strrchr (name, '.') = '\0';
  return g_strdup_printf ("%s/%s.html", bl_test_build_path ("manual"),
                          g_str_equal (name, "README") ? "index" : name);
}

static void
check_html_link (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *path =
      *parts[0] == '\0' ? g_strdup (page) : g_build_filename (bl_test_build_path ("manual"), parts[0], NULL);

  ck_assert_msg (g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_str_has_suffix (path, ".md"),
                 "%s: nothing is at %s", page, link);
  if (parts[1] == NULL)
    return;

  g_autofree char *target = read_page (path);
  g_autofree char *id = g_strdup_printf (" id=\"%s\"", parts[1]);

  ck_assert_msg (strstr (target, id) != NULL, "%s: no heading is at %s", page, link);
}

static guint
count_matches (const char *pattern, const char *path)
{
  g_autoptr (GPtrArray) found = find_all (pattern, path);

  return found->len;
}

START_TEST (each_page_is_in_the_html_manual_whole_and_with_its_links)
{
  for (guint i = 0; i < pages->len; i++)
    {
      g_autofree char *page = get_html_path (pages->pdata[i]);
      g_autofree char *name = g_path_get_basename (page);
      g_autofree char *entry = g_strdup_printf ("(<li><a href=\"%s\"[^>]*>[^<])", name);
      g_autoptr (GPtrArray) links = find_all (" (?:href|src)=\"([^\":]+)\"", page);

      bl_test_expect_success (bl_test_run ("xmllint", "--noout", page));
      ck_assert_msg (count_matches (entry, bl_test_build_path ("manual/editor.html")) > 0,
                     "%s is not in the navigation", name);
      ck_assert_msg (count_matches ("(raw HTML omitted)", page) == 0, "%s has lost words in angle brackets",
                     name);
      ck_assert_msg (count_matches ("(<table>)", page)
                         == count_matches ("^( *\\|[-:| ]*---[-:| ]*)$", pages->pdata[i]),
                     "%s has lost a table", name);
      ck_assert_uint_gt (links->len, pages->len);
      for (guint link = 0; link < links->len; link++)
        check_html_link (page, links->pdata[link]);
    }
}
END_TEST

static void
add_pages (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, ".md"))
      g_ptr_array_add (pages, g_build_filename (folder, name, NULL));
}

void
bl_add_tests (TCase *tests)
{
  pages = g_ptr_array_new ();
  add_pages (bl_test_source_path (""));
  add_pages (bl_test_source_path ("docs"));
  tcase_add_test (tests, the_readme_has_commands);
  tcase_add_test (tests, each_page_is_in_the_html_manual_whole_and_with_its_links);
  tcase_add_test (tests, the_dev_commands_exist);
  tcase_add_loop_test (tests, the_commands_of_a_page_succeed, 0, (int) pages->len);
  tcase_add_loop_test (tests, the_links_of_a_page_lead_somewhere, 0, (int) pages->len);
}

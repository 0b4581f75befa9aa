/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `meson install` puts in place, judged by each format's own validator. */
#include "tests/support/process.h"

#define ID "org.blitloom.Blitloom"

static const char *const commands[] = { "import", "render", "export", "check", "run" };

static const struct
{
  const char *line;
  const char *offered;
} completions[] = {
  { "blitloom r", "render run replay" },
  { "blitloom --v", "--version" },
  { "blitloom export --sc", "--screen --script" },
  { "blitloom export --target raw-", "raw-amiga raw-dos" },
  { "blitloom export -t h", "hunk" },
  { "blitloom export --pixels=i", "interleaved" },
  { "blitloom export --script ca", "cave.tmx" },
  { "blitloom export --level ", "" },
  { "blitloom check --json ca", "cave.tmx" },
  { "blitloom run --target ", "adf dos web" },
  { "blitloom import --as ", "level tileset sprites" },
  { "blitloom import --transparent ", "none" },
  { "blitloom import --stock-effects ", "on off" },
};

/* Leaves the prefix as "usr", whatever the build calls it, and its programs first on the path. */
static void
install (void)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *plan = g_build_filename (here, "stage", NULL);
  g_autofree char *path = g_strconcat (here, "/usr/bin:", g_getenv ("PATH"), NULL);

  bl_test_expect_success (
      bl_test_run ("meson", "install", "--no-rebuild", "--destdir", plan, "-C", bl_test_build_path ("")));
  bl_test_expect_success (
      bl_test_run ("sh", "-c", "ln -s \"$(find stage -path '*/bin/blitloom' -printf %h)/..\" usr"));
  g_setenv ("PATH", path, TRUE);
}

static void
expect_output (BlRunResult *result, const char *text)
{
  ck_assert_str_eq (g_strchomp (result->text), text);
  bl_test_expect_success (result);
}

static void
check_desktop_files (void)
{
  expect_output (bl_test_run ("desktop-file-validate", "usr/share/applications/" ID ".desktop"), "");
  bl_test_expect_success (
      bl_test_run ("xmllint", "--noout", "usr/share/icons/hicolor/scalable/apps/" ID ".svg"));

  const char *path = "usr/share/metainfo/" ID ".metainfo.xml";
  g_autoptr (BlRunResult) result = bl_test_run ("appstreamcli", "validate", "--no-net", path);
  /* AppStream 1.0 wants a home page, and the project has none. */
  gboolean lacks_only_home_page =
      strstr (result->text, "url-homepage-missing") != NULL
      && !g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", result->text, G_REGEX_MULTILINE, 0);

  ck_assert_msg (result->status == 0 || lacks_only_home_page, "%s%s", result->text, result->errors);
}

static void
check_mime_type (void)
{
  g_autofree char *data = g_canonicalize_filename ("usr/share", NULL);
  g_autoptr (GBytes) sample = bl_test_read ("usr/share/blitloom/samples/village.blitloom");

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  bl_test_expect_success (bl_test_run ("update-mime-database", "usr/share/mime"));

  g_autofree char *by_name = g_content_type_guess ("cave.blitloom", NULL, 0, NULL);
  g_autofree char *by_content = g_content_type_guess (NULL, g_bytes_get_data (sample, NULL), 256, NULL);

  ck_assert_str_eq (by_name, "application/x-blitloom");
  ck_assert_str_eq (by_content, "application/x-blitloom");
}

static void
check_man_page (void)
{
  const char *path = "usr/share/man/man1/blitloom.1";
  g_autoptr (BlRunResult) page =
      bl_test_run ("sh", "-c", "mandoc -T utf8 -O width=500 \"$0\" | sed 's/.\b//g'", path);
  g_autoptr (GRegex) facts = g_regex_new ("--(?!help)[a-z-]+|(?<=Example:\n  ).*", 0, 0, NULL);

  expect_output (bl_test_run ("mandoc", "-T", "lint", "-W", "warning", path), "");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (BlRunResult) help = bl_test_run ("blitloom", commands[i], "--help-all");
      g_autofree char *example = g_strdup_printf ("Example:\n  blitloom %s ", commands[i]);
      g_autoptr (GMatchInfo) match = NULL;

      bl_assert_contains (help->text, example);
      for (g_regex_match (facts, help->text, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_autofree char *fact = g_match_info_fetch (match, 0);

          bl_assert_contains (page->text, fact);
        }
    }
}

static void
check_completion (void)
{
  bl_test_write_text ("cave.tmx", "");
  for (gsize i = 0; i < G_N_ELEMENTS (completions); i++)
    expect_output (bl_test_run (bl_test_source_path ("tests/install/complete"),
                                "usr/share/bash-completion/completions/blitloom", completions[i].line),
                   completions[i].offered);
}

static void
check_translations (void)
{
  g_autoptr (GDir) folder = g_dir_open (bl_test_source_path ("po"), 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".po"))
      {
        g_autofree char *source = g_build_filename (bl_test_source_path ("po"), name, NULL);
        g_autofree char *installed =
            g_strdup_printf ("usr/share/locale/%.*s/LC_MESSAGES/blitloom.mo", (int) strlen (name) - 3, name);

        bl_test_expect_success (bl_test_run ("msgfmt", "--check", "-o", "checked.mo", source));
        bl_test_expect_success (bl_test_run ("msgcmp", source, bl_test_source_path ("po/blitloom.pot")));
        bl_test_expect_success (bl_test_run ("cmp", "checked.mo", installed));
      }
}

/* Only the editor's own program asks for a display. It is found through a link too. */
static void
check_editor_is_found (void)
{
  g_autoptr (BlRunResult) linked =
      bl_test_run ("sh", "-c", "ln -s usr/bin/blitloom link && DISPLAY= GDK_BACKEND=x11 ./link");
  g_autoptr (BlRunResult) alone = bl_test_run ("sh", "-c", "cp usr/bin/blitloom copy && ./copy");

  bl_assert_contains (linked->errors, "The editor needs a display");
  bl_assert_contains (alone->errors, "blitloom-editor: No such file");
  ck_assert (linked->status == 1 && alone->status == 1);
}

/* One test, as Meson takes a second to install. */
START_TEST (everything_installed_is_valid)
{
  install ();
  check_desktop_files ();
  check_mime_type ();
  check_man_page ();
  check_completion ();
  check_translations ();
  check_editor_is_found ();
  bl_test_expect_success (
      bl_test_run ("diff", "-r", "usr/share/doc/blitloom/manual", bl_test_build_path ("manual")));
  bl_test_expect_success (bl_test_run ("blitloom", "export", "usr/share/blitloom/samples/scroller.blitloom",
                                       "--target", "adf", "-o", "scroller.adf"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, everything_installed_is_valid);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/web/chromium-driver.h"

#include "core/base/system.h"
#include "tests/support/process.h"

#include <glib-unix.h>
#include <json-glib/json-glib.h>
#include <stdio.h>
#include <sys/wait.h>

/* The tests' processes inherit these. */
static GPid browser;
static char *profile;
static int commands;
static int answers;

/* These are each test's own. */
static FILE *answer_stream;
static const char *tab;
static const char *session;
static GString *requests;
static gboolean has_loaded;

static void
start_browser (void)
{
  g_autoptr (GError) error = NULL;
  int inward[2];
  int outward[2];

  profile = g_dir_make_tmp ("blitloom-chromium-XXXXXX", NULL);

  g_autofree char *profile_flag = g_strconcat ("--user-data-dir=", profile, NULL);
  /* Chromium has no sandbox for root. */
  const char *argv[] = { "chromium",
                         "--headless",
                         "--remote-debugging-pipe",
                         profile_flag,
                         "--disable-gpu",
                         "--disable-quic",
                         "--no-first-run",
                         "--disable-background-networking",
                         "--disable-component-update",
                         "--disable-sync",
                         "--disable-extensions",
                         "--host-resolver-rules=MAP * ~NOTFOUND",
                         "--disable-audio-output",
                         "--no-startup-window",
                         geteuid () == 0 ? "--no-sandbox" : NULL,
                         NULL };

  ck_assert (g_unix_open_pipe (inward, FD_CLOEXEC, NULL) && g_unix_open_pipe (outward, FD_CLOEXEC, NULL));
  g_spawn_async_with_pipes_and_fds (
      NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
      NULL, -1, -1, -1, (int[]){ inward[0], outward[1] }, (int[]){ 3, 4 }, 2, &browser, NULL, NULL, NULL,
      &error);
  bl_assert_no_error (error);
  close (inward[0]);
  close (outward[1]);
  commands = inward[1];
  answers = outward[0];
}

/* It ends when its pipe does. */
static void
stop_browser (void)
{
  close (commands);
  close (answers);
  waitpid (browser, NULL, 0);
  bl_remove_folder (profile);
}

static const char *
get_string (JsonObject *object, const char *name)
{
  return g_intern_string (json_object_get_string_member_with_default (object, name, ""));
}

/* Any error in the page fails the test. */
static void
note_event (JsonObject *event, const char *text)
{
  const char *method = get_string (event, "method");

  ck_assert_msg (
      !g_str_equal (method, "Runtime.exceptionThrown")
          && !(g_str_equal (method, "Log.entryAdded") && strstr (text, "\"level\":\"error\"") != NULL),
      "%.1500s", text);
  has_loaded |= g_str_equal (method, "Page.loadEventFired");
  if (g_str_equal (method, "Network.requestWillBeSent"))
    {
      JsonObject *parameters = json_object_get_object_member (event, "params");
      const char *url = get_string (json_object_get_object_member (parameters, "request"), "url");

      if (!g_str_has_prefix (url, "data:"))
        g_string_append_printf (requests, "%s ",
                                g_str_has_prefix (url, "file:") ? strrchr (url, '/') + 1 : url);
    }
}

/* Returns NULL for the rest of a message that an earlier test had begun to read. */
static JsonNode *
read_message (void)
{
  g_autofree char *text = NULL;
  size_t size = 0;

  ck_assert_msg (getdelim (&text, &size, '\0', answer_stream) > 0, "Chromium has ended");

  JsonNode *message = g_str_has_prefix (text, "{\"") ? json_from_string (text, NULL) : NULL;

  if (message != NULL && get_string (json_node_get_object (message), "sessionId") == session)
    note_event (json_node_get_object (message), text);
  return message;
}

static JsonObject *
call (const char *method, const char *parameters)
{
  static int calls;
  /* An answer to a test that has failed must not pass for one to this. */
  int id = getpid () % 10000 * 100000 + ++calls;
  g_autofree char *address =
      session == NULL ? g_strdup ("") : g_strdup_printf (",\"sessionId\":\"%s\"", session);

  dprintf (commands, "{\"id\":%d,\"method\":\"%s\",\"params\":%s%s}%c", id, method, parameters, address,
           '\0');
  for (;;)
    {
      g_autoptr (JsonNode) message = read_message ();
      JsonObject *answer = message == NULL ? NULL : json_node_get_object (message);

      if (answer == NULL || json_object_get_int_member_with_default (answer, "id", 0) != id)
        continue;
      ck_assert_msg (json_object_has_member (answer, "result"), "%s: %s", method,
                     json_to_string (message, FALSE));
      return json_object_ref (json_object_get_object_member (answer, "result"));
    }
}

/* Calls a method whose first parameter may be any text. `others` start with a comma. */
static JsonObject *
call_with_text (const char *method, const char *name, const char *text, const char *others)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *quoted = json_to_string (node, FALSE);
  g_autofree char *parameters = g_strdup_printf ("{\"%s\":%s%s}", name, quoted, others);

  return call (method, parameters);
}

void
bl_chromium_send (const char *method, const char *parameters, ...)
{
  va_list arguments;

  va_start (arguments, parameters);

  g_autofree char *json = g_strdup_vprintf (parameters, arguments);

  va_end (arguments);
  json_object_unref (call (method, g_strdelimit (json, "'", '"')));
}

static void
open_tab (void)
{
  answer_stream = fdopen (answers, "r");
  requests = g_string_new (NULL);

  g_autoptr (JsonObject) made =
      call_with_text ("Target.createTarget", "url", "about:blank", ",\"newWindow\":true");

  tab = get_string (made, "targetId");

  g_autoptr (JsonObject) attached =
      call_with_text ("Target.attachToTarget", "targetId", tab, ",\"flatten\":true");

  session = get_string (attached, "sessionId");
  bl_chromium_send ("Page.enable", "{}");
  bl_chromium_send ("Runtime.enable", "{}");
  bl_chromium_send ("Log.enable", "{}");
  bl_chromium_send ("Network.enable", "{}");
}

static void
close_tab (void)
{
  session = NULL;
  bl_chromium_send ("Target.closeTarget", "{'targetId':'%s'}", tab);
}

void
bl_chromium_add_fixtures (TCase *tests)
{
  tcase_add_unchecked_fixture (tests, start_browser, stop_browser);
  tcase_add_checked_fixture (tests, open_tab, close_tab);
}

void
bl_chromium_open (const char *folder)
{
  g_autoptr (GFile) page = g_file_new_build_filename (folder, "index.html", NULL);
  g_autofree char *uri = g_file_get_uri (page);

  has_loaded = FALSE;
  json_object_unref (call_with_text ("Page.navigate", "url", uri, ""));
  while (!has_loaded)
    json_node_unref (read_message ());
}

void
bl_chromium_inject (const char *source)
{
  g_autoptr (GBytes) text = bl_test_read (bl_test_source_path (source));

  json_object_unref (
      call_with_text ("Page.addScriptToEvaluateOnNewDocument", "source", g_bytes_get_data (text, NULL), ""));
}

const char *
bl_chromium_evaluate (const char *expression, ...)
{
  va_list arguments;

  va_start (arguments, expression);

  g_autofree char *filled = g_strdup_vprintf (expression, arguments);

  va_end (arguments);

  g_autofree char *promise = g_strdup_printf ("Promise.resolve(%s).then(String)", filled);
  g_autoptr (JsonObject) answer =
      call_with_text ("Runtime.evaluate", "expression", promise, ",\"awaitPromise\":true");
  JsonObject *result = json_object_get_object_member (answer, "result");

  ck_assert_msg (!json_object_has_member (answer, "exceptionDetails"), "%s: %s", filled,
                 get_string (result, "description"));
  return get_string (result, "value");
}

void
bl_chromium_key (const char *code, gboolean is_down)
{
  bl_chromium_send ("Input.dispatchKeyEvent", "{'type':'%s','code':'%s'}", is_down ? "keyDown" : "keyUp",
                    code);
}

void
bl_chromium_set_hidden (gboolean is_hidden)
{
  g_autoptr (JsonObject) window = call ("Browser.getWindowForTarget", "{}");

  bl_chromium_send ("Browser.setWindowBounds", "{'windowId':%ld,'bounds':{'windowState':'%s'}}",
                    (long) json_object_get_int_member (window, "windowId"),
                    is_hidden ? "minimized" : "normal");
  bl_test_wait_until (g_str_equal (bl_chromium_evaluate ("document.hidden"), is_hidden ? "true" : "false"));
}

static BlTestPicture *
decode_png (const char *base64, const char *path)
{
  gsize size;
  g_autofree guchar *png = g_base64_decode (base64, &size);

  ck_assert (g_file_set_contents_full (path, (const char *) png, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                       0600, NULL));
  return bl_test_picture_load_png (path);
}

BlTestPicture *
bl_chromium_read_canvas (void)
{
  return decode_png (bl_chromium_evaluate ("document.querySelector('canvas').toDataURL().split(',')[1]"),
                     "canvas.png");
}

BlTestPicture *
bl_chromium_take_screenshot (void)
{
  g_autoptr (JsonObject) answer = call ("Page.captureScreenshot", "{}");

  return decode_png (get_string (answer, "data"), "screenshot.png");
}

const char *
bl_chromium_list_requests (void)
{
  return requests->str;
}

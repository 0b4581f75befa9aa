/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/selection/clipboard.h"

#include "core/formats/project/project-file.h"

#define MIME_TYPE "application/x-blitloom-cells"

static void
finish_writing (GObject *stream, GAsyncResult *result, gpointer serializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0)
    gdk_content_serializer_return_error (serializer, error);
  else
    gdk_content_serializer_return_success (serializer);
}

static void
write_clip (GdkContentSerializer *serializer)
{
  g_autoptr (GBytes) xml =
      bl_project_to_xml (g_value_get_boxed (gdk_content_serializer_get_value (serializer)), g_get_tmp_dir ());
  g_autoptr (GInputStream) bytes = g_memory_input_stream_new_from_bytes (xml);

  g_output_stream_splice_async (
      gdk_content_serializer_get_output_stream (serializer), bytes, G_OUTPUT_STREAM_SPLICE_NONE,
      G_PRIORITY_DEFAULT, gdk_content_serializer_get_cancellable (serializer), finish_writing, serializer);
}

static void
finish_reading (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  GFile *file = gdk_content_deserializer_get_task_data (deserializer);
  GError *error = NULL;
  BlProject *clip = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0
                        ? NULL
                        : bl_project_load (g_file_peek_path (file), NULL, &error);

  g_file_delete (file, NULL, NULL);
  if (clip == NULL)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }
  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer), clip);
  gdk_content_deserializer_return_success (deserializer);
}

/* The bytes go through a temporary file, because the project reader takes only files. */
static void
read_clip (GdkContentDeserializer *deserializer)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GError *error = NULL;
  GFile *file = g_file_new_tmp ("blitloom-XXXXXX", &stream, &error);

  if (file == NULL)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }
  gdk_content_deserializer_set_task_data (deserializer, file, g_object_unref);
  g_object_set_data_full (G_OBJECT (file), "bl-stream", g_object_ref (stream), g_object_unref);
  g_output_stream_splice_async (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                gdk_content_deserializer_get_input_stream (deserializer),
                                G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE, G_PRIORITY_DEFAULT,
                                gdk_content_deserializer_get_cancellable (deserializer), finish_reading,
                                deserializer);
}

static GType
get_clip_type (void)
{
  static GType type;

  if (type == 0)
    {
      type = g_boxed_type_register_static ("BlClip", (GBoxedCopyFunc) bl_shared_ref,
                                           (GBoxedFreeFunc) bl_shared_unref);
      gdk_content_register_serializer (type, MIME_TYPE, write_clip, NULL, NULL);
      gdk_content_register_deserializer (MIME_TYPE, type, read_clip, NULL, NULL);
    }
  return type;
}

void
bl_clipboard_set_clip (GdkClipboard *clipboard, const BlProject *clip)
{
  gdk_clipboard_set (clipboard, get_clip_type (), clip);
}

typedef struct
{
  BlClipFunc received;
  GWeakRef owner;
} Request;

static void
deliver (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const BlProject *clip = value == NULL ? NULL : g_value_get_boxed (value);
  const BlLevel *level = clip == NULL ? NULL : bl_project_get_level (clip, 0);

  g_weak_ref_clear (&request->owner);
  if (owner != NULL)
    request->received (owner, level != NULL && level->layers->len > 0 ? clip : NULL);
}

void
bl_clipboard_read_clip (GdkClipboard *clipboard, BlClipFunc received, gpointer owner)
{
  Request *request = g_new (Request, 1);

  request->received = received;
  g_weak_ref_init (&request->owner, owner);
  gdk_clipboard_read_value_async (clipboard, get_clip_type (), G_PRIORITY_DEFAULT, NULL, deliver, request);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/file-list.h"

#include "exporters/target.h"
#include "ui/shell/job.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define WIDTH 240

struct _BlFileList
{
  GtkBox parent_instance;
  GtkLabel *summary;
  GtkLabel *names;
  GtkLabel *sizes;
  GtkMenuButton *warnings;
  BlJob *job; /* the latest */
};

G_DEFINE_FINAL_TYPE (BlFileList, bl_file_list, GTK_TYPE_BOX)

typedef struct
{
  BlProject *project;
  BlExportProfile *profile;
  const char *origin;
  BlOutput *output;
} DryRun;

static gboolean
try_export (gpointer data, BlTask *task, GError **error)
{
  DryRun *dry_run = data;
  BlExport export = { dry_run->project, BL_ALL_LEVELS, .project_path = dry_run->origin };
  const BlTarget *target = bl_export_take_profile (&export, dry_run->profile, error);

  dry_run->output = target == NULL ? NULL : bl_target_build (target, &export, task, error);
  if (dry_run->output != NULL && export.path != NULL
      && !bl_target_check_path (target, &export, dry_run->output, task, error))
    g_clear_pointer (&dry_run->output, g_array_unref);
  return dry_run->output != NULL;
}

static char *
name_file (const BlExportProfile *profile, const BlOutputFile *file)
{
  const char *extension = bl_target_find (profile->target)->extension;

  if (extension == NULL)
    return g_strdup (file->name);

  g_autofree char *name = profile->output == NULL ? g_strconcat ("…", extension, NULL)
                                                  : g_filename_display_basename (profile->output);

  return g_strconcat (name, *file->name == '.' ? file->name : NULL, NULL);
}

static void
show_dry_run (gpointer owner, gpointer data, BlJob *job)
{
  BlFileList *list = owner;
  const DryRun *dry_run = data;
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) sizes = g_string_new (NULL);
  guint count = dry_run->output == NULL ? 0 : dry_run->output->len;
  gsize total = 0;

  if (job != list->job)
    return;
  for (guint i = 0; i < count; i++)
    {
      const BlOutputFile *file = &g_array_index (dry_run->output, BlOutputFile, i);
      g_autofree char *name = name_file (dry_run->profile, file);

      g_string_append_printf (names, "%s\n", name);
      g_string_append_printf (sizes, "%zu\n", g_bytes_get_size (file->contents));
      total += g_bytes_get_size (file->contents);
    }

  g_autofree char *summary =
      g_strdup_printf (ngettext ("%u file, %zu bytes", "%u files, %zu bytes", count), count, total);

  gtk_label_set_text (list->names, names->str);
  gtk_label_set_text (list->sizes, sizes->str);
  gtk_label_set_text (list->summary, dry_run->output == NULL ? bl_job_get_error (job)->message : summary);
  bl_widget_set_css_class (list->summary, "error", dry_run->output == NULL);
  bl_warnings_button_set (list->warnings, bl_job_get_warnings (job));
}

static void
free_dry_run (gpointer data)
{
  DryRun *dry_run = data;

  bl_shared_unref (dry_run->project);
  bl_shared_unref (dry_run->profile);
  g_clear_pointer (&dry_run->output, g_array_unref);
  g_free (dry_run);
}

static void
drop_job (BlFileList *list)
{
  if (list->job != NULL)
    bl_job_cancel (list->job);
  g_clear_object (&list->job);
}

void
bl_file_list_show (BlFileList *list, const BlProject *project, const char *origin,
                   const BlExportProfile *profile)
{
  static const BlJobKind kind = { try_export, show_dry_run, free_dry_run };

  drop_job (list);
  list->job = bl_job_new (
      &kind, list,
      g_memdup2 (&(DryRun){ bl_shared_ref (project), bl_shared_ref (profile), origin }, sizeof (DryRun)));
  bl_job_start (list->job);
}

static void
dispose (GObject *object)
{
  drop_job (BL_FILE_LIST (object));
  G_OBJECT_CLASS (bl_file_list_parent_class)->dispose (object);
}

static void
bl_file_list_class_init (BlFileListClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
bl_file_list_init (BlFileList *list)
{
  GtkBox *columns = g_object_new (GTK_TYPE_BOX, "margin-start", 9, "margin-end", 15, "margin-top", 6, NULL);

  list->summary = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  list->names = g_object_new (GTK_TYPE_LABEL, "name", "file-names", "xalign", 0.0, "yalign", 0.0, "hexpand",
                              TRUE, NULL);
  list->sizes = g_object_new (GTK_TYPE_LABEL, "yalign", 0.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  list->warnings = g_object_new (GTK_TYPE_MENU_BUTTON, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (list->sizes), "numeric");
  gtk_box_append (columns, GTK_WIDGET (list->names));
  gtk_box_append (columns, GTK_WIDGET (list->sizes));
  gtk_box_append (GTK_BOX (list), GTK_WIDGET (list->summary));
  gtk_box_append (GTK_BOX (list), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", columns, "has-frame", TRUE,
                                                "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (list), GTK_WIDGET (list->warnings));
}

BlFileList *
bl_file_list_new (void)
{
  return g_object_new (BL_TYPE_FILE_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                       "width-request", WIDTH, "hexpand", FALSE, NULL);
}
